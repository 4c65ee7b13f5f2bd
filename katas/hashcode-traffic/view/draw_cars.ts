import { element } from "@judge";
import type { City } from "../rules/city.ts";
import type { Journey } from "./losses.ts";
import { COLOURS, figure, heading, MARGIN, small, WIDTH } from "./style.ts";

const LEFT = 64;
const HEIGHT = 200;
export const CARS_HEIGHT = HEIGHT + 56;

/** A column for each car: its drive, and on top of that its waiting. */
export function drawCars(
  journeys: Journey[],
  { city, top, showsWaits }: { city: City; top: number; showsWaits: boolean },
): string[] {
  const floor = top + 28 + HEIGHT;
  const width = (WIDTH - LEFT - MARGIN) / journeys.length;
  const gap = width > 6 ? width / 6 : 0;
  const yOf = (time: number): number => floor - HEIGHT * Math.min(1, time / city.duration);
  const columns = journeys.toSorted((a, b) => a.drive - b.drive).flatMap((journey, at) => {
    const part = (from: number, to: number): { y: number; height: number } => (
      { y: yOf(to), height: yOf(from) - yOf(to) }
    );
    const column = { x: LEFT + at * width, width: width - gap };
    const { drive, finish, fate } = journey;
    return [
      element("rect", { ...column, ...part(0, drive), fill: COLOURS.driving }),
      showsWaits ? element("rect", { ...column, ...part(drive, finish), fill: COLOURS[fate] }) : "",
    ];
  });
  const key = showsWaits ? "grey is driving, and colour is waiting" : "the time that each drives";
  const ceiling = yOf(city.duration);
  return [
    heading(`Cars, shortest drive first: ${key}`, top + 14),
    element("g", { "shape-rendering": "crispEdges" }, columns),
    element("path", { d: `M${LEFT} ${ceiling}H${WIDTH - MARGIN}`, stroke: "#222" }),
    small(`${figure(city.duration)} s`, { x: LEFT - 6, y: ceiling + 4, "text-anchor": "end" }),
    small("0", { x: LEFT - 6, y: floor, "text-anchor": "end" }),
  ];
}
