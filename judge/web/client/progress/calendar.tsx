/** A square for each day of the last year, a column a week. A narrow screen shows the latest. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { counted } from "../../../support/text.ts";
import { dateAhead } from "../shared/dates.ts";
import type { Day } from "./days.ts";

const WEEKS = 53;
/** The runs that earn each shade. */
const SHADES = [1, 3, 6, 12];

export function Calendar({ days }: { days: Map<number, Day> }): VNode {
  const pointed = useSignal(0);
  const sinceMonday = (new Date().getDay() + 6) % 7;
  const mondays = Array.from({ length: WEEKS }, (_, week) => sinceMonday + 7 * week);
  const square = (ago: number): VNode => (
    <i
      key={ago}
      data-ago={ago}
      data-shade={SHADES.findLastIndex((least) => (days.get(ago)?.runs ?? 0) >= least) + 1}
    />
  );
  const point = ({ target }: Event): void => {
    const { ago } = (target as HTMLElement).dataset;
    if (ago) pointed.value = Number(ago);
  };
  const active = [...days.keys()].filter((ago) => ago >= 0 && ago < 365).length;
  return (
    <section class="card padded" aria-label="Activity">
      <header class="wrapping-row">
        <h2>Activity</h2>
        <small class="pointed-day">{inWords(pointed.value, days.get(pointed.value))}</small>
      </header>
      <div
        class="calendar"
        role="img"
        aria-label={`You ran code on ${counted(active, "day")} in the last year.`}
        onPointerOver={point}
        onMouseLeave={() => pointed.value = 0}
      >
        {mondays.map((monday) => (
          <div key={monday} class="week">
            <small>
              {dateAhead(-monday).getDate() <= 7 &&
                dateAhead(-monday).toLocaleDateString(undefined, { month: "short" })}
            </small>
            {Array.from({ length: Math.min(7, monday + 1) }, (_, day) => square(monday - day))}
          </div>
        ))}
      </div>
    </section>
  );
}

function inWords(ago: number, day: Day | undefined): string {
  const parts = { weekday: "short", month: "short", day: "numeric" } as const;
  const date = ago === 0 ? "Today" : dateAhead(-ago).toLocaleDateString(undefined, parts);
  return `${date}: ${day ? `${counted(day.runs, "run")}, ${day.accepted} accepted` : "no runs"}`;
}
