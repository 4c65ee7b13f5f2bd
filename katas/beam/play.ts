/// <reference lib="dom" />
// The explorer: a shot bouncing in the real room, beside its straight line through the mirrors.
import type { PlayArgs } from "@judge";
import { watchControls } from "./explorer/controls.ts";
import { Explorer, part } from "./explorer/explorer.ts";
import { MARKUP, STYLE } from "./explorer/markup.ts";
import type { Room } from "./geometry.ts";
import { readRoom } from "./room.ts";

export async function play({ root, cases, load, signal }: PlayArgs<HTMLElement>): Promise<void> {
  const roomIn = async (name: string): Promise<Room> => readRoom((await load(name)).input, "hard");
  const asked = new URLSearchParams(location.search).get("case");
  const first = (cases.find(({ name }) => name === asked) ?? cases[0]).name;
  const room = await roomIn(first);
  if (signal.aborted) return;

  const sheet = await new CSSStyleSheet().replace(STYLE);
  document.adoptedStyleSheets.push(sheet);
  signal.addEventListener("abort", () => {
    const sheets = document.adoptedStyleSheets;
    sheets.splice(sheets.indexOf(sheet), 1);
  });
  root.innerHTML = MARKUP;
  const explorer = new Explorer(room, signal);
  watchControls(explorer);

  const complain = (error: unknown): void => {
    const cause = error instanceof Error ? error.message : error;
    if (!signal.aborted) part("problem").textContent = `That cannot be shown: ${cause}.`;
  };
  const chooser = part<HTMLSelectElement>("case");
  chooser.append(...cases.map(({ name }) => new Option(name, name, false, name === first)));
  chooser.onchange = () => {
    const name = chooser.value;
    roomIn(name).then((chosen) => {
      if (signal.aborted || chooser.value !== name) return;
      explorer.open(chosen);
      history.replaceState(history.state, "", `?case=${encodeURIComponent(name)}`);
    }, complain);
  };
  const typed = part<HTMLInputElement>("input");
  typed.onchange = () => {
    try {
      explorer.open(readRoom(typed.value.replace(/[[\](),]/g, " "), "hard"));
    } catch (error) {
      complain(error);
    }
  };
}
