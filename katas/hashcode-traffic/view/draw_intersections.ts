import { element } from "@judge";
import type { City } from "../rules/city.ts";
import type { Schedule } from "../rules/schedule.ts";
import type { Delay } from "./losses.ts";
import { COLOURS, figure, heading, MARGIN, small, sum, WIDTH } from "./style.ts";

const MOST_ROWS = 12;
const ROW_HEIGHT = 24;
const STRIP = { left: 590, width: WIDTH - MARGIN - 590, bins: 98 };
/** The right edge of each column of figures. */
const EDGES = [70, 140, 190, 254, 304];
const STREET_LEFT = 320;

interface Options {
  city: City;
  top: number;
  /** Without one, intersections are ranked by their traffic. */
  schedule?: Schedule;
}

/** The costliest intersections, each with its worst street and its queues over time. */
export function drawIntersections(
  delays: Delay[],
  { city, top, schedule }: Options,
): { parts: string[]; bottom: number } {
  const weightOf = (some: Delay[]): number => sum(some.map(({ lost }) => schedule ? lost : 1));
  const ranked = (some: Delay[], keyOf: (delay: Delay) => number): [number, Delay[], number][] =>
    [...Map.groupBy(some, keyOf)]
      .map(([key, group]): [number, Delay[], number] => [key, group, weightOf(group)])
      .filter(([, , weight]) => weight > 0).sort((a, b) => b[2] - a[2]);
  const all = ranked(delays, ({ street }) => city.streets[street].to);
  const shown = all.slice(0, MOST_ROWS);
  if (shown.length === 0) {
    return { parts: [heading("No points are lost", top + 14)], bottom: top + 30 };
  }

  const loads = shown.map(([, here]) =>
    loadOverTime(here, { city, countsWaits: Boolean(schedule) })
  );
  const peak = Math.max(...loads.flat());
  const rows = shown.flatMap(([intersection, here, weight], row) => {
    const y = top + 62 + row * ROW_HEIGHT;
    const [[worst, queued]] = ranked(here, ({ street }) => street);
    const used = [...new Set(here.map(({ street }) => street))];
    const cycle = schedule && Math.max(...used.map((street) => schedule.cycle[street]));
    const green = schedule ? `, ${schedule.green[worst]} s green` : "";
    const figures = [schedule && weight, here.length, used.length, cycle]
      .map((number) => number === undefined ? "" : figure(number));
    return [
      ...cells([String(intersection), ...figures], y),
      small(`${city.streets[worst].name.slice(0, 20)}: ${queued.length}${green}`, {
        x: STREET_LEFT,
        y,
      }),
      drawStrip(loads[row].map((load) => load / peak), {
        y,
        fill: schedule ? COLOURS.late : COLOURS.traffic,
      }),
    ];
  });
  const share = Math.round(100 * sum(shown.map(([, , weight]) => weight)) / weightOf(delays));
  const title = schedule
    ? `The costliest intersections: ${share}% of the lost points`
    : `The busiest intersections: ${share}% of all crossings`;
  const y = top + 38;
  const parts = [
    heading(title, top + 14),
    element("g", { "font-weight": 600 }, [
      ...cells(["number", schedule ? "lost" : "", "cars", "streets", schedule ? "cycle" : ""], y),
      small(`${schedule ? "costliest" : "busiest"} street: its cars`, { x: STREET_LEFT, y }),
      small(`cars ${schedule ? "waiting" : "arriving"}, from 0 to ${figure(city.duration)} s`, {
        x: STRIP.left,
        y,
      }),
    ]),
    ...rows,
  ];
  return { parts, bottom: y + (shown.length + 1) * ROW_HEIGHT };
}

function cells(texts: string[], y: number): string[] {
  return texts.map((text, at) => small(text, { x: EDGES[at], y, "text-anchor": "end" }));
}

/** For each of some equal spans of time, the seconds waited in it, or else the cars that arrive. */
function loadOverTime(
  delays: Delay[],
  { city: { duration }, countsWaits }: { city: City; countsWaits: boolean },
): number[] {
  const span = Math.ceil(duration / STRIP.bins);
  const loads = new Array<number>(Math.ceil(duration / span)).fill(0);
  for (const { arrival, departure } of delays) {
    const end = countsWaits ? departure : arrival + 1;
    for (let bin = Math.floor(arrival / span); bin * span < end; bin++) {
      loads[bin] += Math.min(end, (bin + 1) * span) - Math.max(arrival, bin * span);
    }
  }
  return loads;
}

function drawStrip(shares: number[], { y, fill }: { y: number; fill: string }): string {
  const width = STRIP.width / shares.length;
  const tallest = ROW_HEIGHT - 4;
  const bars = shares.map((share, at) => {
    const height = share && Math.max(1, share * tallest);
    return height
      ? element("rect", { x: STRIP.left + at * width, y: y + 4 - height, width, height })
      : "";
  });
  const ground = { x: STRIP.left, y: y + 4 - tallest, width: STRIP.width, height: tallest };
  return element("g", { fill, "shape-rendering": "crispEdges" }, [
    element("rect", { ...ground, fill: "#f3f4f6" }),
    ...bars,
  ]);
}
