import { element, label, Rejection, svg, type ViewArgs } from "@judge";
import { type City, parseCity } from "./rules/city.ts";
import { allRed, readSchedule, type Schedule } from "./rules/schedule.ts";
import { CARS_HEIGHT, drawCars } from "./view/draw_cars.ts";
import { drawIntersections } from "./view/draw_intersections.ts";
import { type Journey, lossesOf } from "./view/losses.ts";
import { COLOURS, figure, MARGIN, small, sum, WIDTH } from "./view/style.ts";

const HEADER = 84;

/** A city has no coordinates, so this is no map: it charts the cars and the worst intersections. */
export function view({ input, answer }: ViewArgs): string {
  const city = parseCity(input);
  const { schedule, offence } = scheduleIn(answer, city);
  const { journeys, delays } = lossesOf(city, schedule ?? allGreen(city));
  const possible = figure(sum(journeys.map(({ possible }) => possible)));
  const earned = figure(sum(journeys.map(({ earned }) => earned)));
  const inTime = figure(journeys.filter(({ fate }) => fate === "in time").length);
  const cars = figure(journeys.length);
  const title = offence
    ? `Invalid at line ${offence.line}`
    : schedule
    ? `Points ${earned} of ${possible} · cars in time ${inTime} of ${cars}`
    : `Cars ${cars} · intersections ${figure(city.intersections)} · points at most ${possible}`;
  const caption = offence?.message ?? "The traffic if every light were always green.";
  const top = HEADER + 12;
  const { parts, bottom } = drawIntersections(delays, { city, schedule, top: top + CARS_HEIGHT });
  return svg({ width: WIDTH, height: bottom, title }, [
    element("rect", { width: WIDTH, height: HEADER, fill: "#f3f4f6" }),
    label(title, { x: MARGIN, y: 26, "font-size": 17, "font-weight": 600, fill: "#222" }),
    ...schedule
      ? drawShares(journeys)
      : [small(caption, { x: MARGIN, y: 52, fill: offence ? "#b00020" : "#555" })],
    ...drawCars(journeys, { city, top, showsWaits: Boolean(schedule) }),
    ...parts,
  ]);
}

function scheduleIn(
  answer: string | undefined,
  city: City,
): { schedule?: Schedule; offence?: Rejection } {
  try {
    return answer === undefined ? {} : { schedule: readSchedule(answer, city) };
  } catch (offence) {
    if (offence instanceof Rejection) return { offence };
    throw offence;
  }
}

function allGreen(city: City): Schedule {
  const { start, green, cycle } = allRed(city);
  return { start, green: green.fill(1), cycle: cycle.fill(1) };
}

/** One bar of all the possible points, split by what became of them. */
function drawShares(journeys: Journey[]): string[] {
  const lostBy = (wanted: Journey["fate"]): number =>
    sum(journeys.map(({ fate, possible, earned }) => fate === wanted ? possible - earned : 0));
  const shares: [words: string, points: number, fill: string][] = [
    ["earned", sum(journeys.map(({ earned }) => earned)), COLOURS.earned],
    ["lost waiting", lostBy("in time"), COLOURS["in time"]],
    ["lost by late cars", lostBy("late"), COLOURS.late],
    ["lost at endless red", lostBy("stuck at red"), COLOURS["stuck at red"]],
  ];
  const room = WIDTH - 2 * MARGIN;
  const scale = room / (sum(shares.map(([, points]) => points)) || 1);
  return shares.flatMap(([words, points, fill], at) => {
    const before = sum(shares.slice(0, at).map(([, points]) => points));
    const x = MARGIN + at * room / shares.length;
    return [
      element("rect", {
        x: MARGIN + before * scale,
        y: 38,
        width: points * scale,
        height: 14,
        fill,
      }),
      element("rect", { x, y: 62, width: 10, height: 10, fill }),
      small(`${figure(points)} ${words}`, { x: x + 15, y: 71 }),
    ];
  });
}
