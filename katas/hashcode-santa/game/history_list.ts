/// <reference lib="dom" />
import type { KeptFlight } from "./flight_history.ts";
import type { Loss } from "./game.ts";
import type { Page } from "./markup.ts";
import { counted, figure } from "./words.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const CAUSES: Record<Loss, string> = {
  restarted: "before a restart",
  replaced: "replaced by another",
  cut: "before a take-over",
  corrected: "before a correction",
  otherTab: "from another tab",
};

/** Lists the kept flights, each with a button for each of `actions`. */
export function showHistory(
  page: Page,
  { flights, actions }: {
    flights: KeptFlight[];
    actions: Record<string, (kept: KeptFlight) => void>;
  },
): void {
  const element = (tag: string, textContent = ""): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const list = page.part("kept");
  const hadFocus = list.contains(document.activeElement);
  page.write("keptCount", `Kept flights (${figure(flights.length)})`);
  list.replaceChildren(...flights.map((kept) => {
    const row = element("li");
    const title = `${counted(kept.score, "point")} in ${figure(kept.seconds)} s`;
    const detail = `${WHEN.format(kept.keptAt)} · ${CAUSES[kept.loss]}`;
    row.append(element("b", title), element("small", detail));
    for (const [label, act] of Object.entries(actions)) {
      const button = row.appendChild(element("button", label));
      button.ariaLabel = `${label} ${title}`;
      // The list changes under the pointer, so a double click would reach a second flight.
      button.onclick = ({ detail }) => void (detail < 2 && act(kept));
    }
    return row;
  }));
  if (flights.length === 0) list.append(element("li", "A flight that you replace is kept here."));
  if (hadFocus) page.part("map").focus({ preventScroll: true });
}
