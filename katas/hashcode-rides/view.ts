import { barChart, element, label, Rejection, type Series, svg, type ViewArgs } from "@judge";
import { parseAnswer } from "./rules/answer.ts";
import { drive, pointsAlone, type Trip } from "./rules/drive.ts";
import { type Crossing, parseScenario, type Ride, type Scenario } from "./rules/scenario.ts";

const WIDTH = 900;
const HEIGHT = 820;
const BARS = 50;
const MAP = { x: 20, y: 72, width: 420, height: 420 };
const COLOURS = {
  earned: "#009e73",
  bonus: "#f0c93a",
  late: "#8e3b8e",
  unserved: "#d55e00",
  empty: "#27408b",
  waiting: "#8fc1e8",
  idle: "#ddd",
};

/** What has come of a ride, and of the points that it could earn. */
interface Fate {
  ride: Ride;
  possible: number;
  trip?: Trip;
}

/** The rides on the map, and their points by time and length. An answer adds what it loses. */
export function view({ input, answer }: ViewArgs): string {
  const scenario = parseScenario(input);
  const { routes, offence } = follow(answer, scenario);
  const trips = new Map(routes?.flat().map((trip) => [trip.ride, trip]));
  const fates = pointsAlone(scenario).map((possible, number): Fate => {
    const ride = scenario.rides[number];
    return { ride, possible, trip: trips.get(ride) };
  });
  const lastStep = Math.max(...scenario.rides.map((ride) => ride.latestFinish));
  const longest = Math.max(...scenario.rides.map((ride) => ride.length));
  const isAnswered = routes !== undefined;
  const title = offence ? `Invalid at line ${offence.line}` : headline(fates, isAnswered);
  const caption = offence?.message ??
    `Vehicles ${scenario.vehicles} · bonus ${scenario.bonus}. ` +
      "A ride's possible points are what it would earn with a vehicle of its own.";
  return svg({ width: WIDTH, height: HEIGHT, title }, [
    element("rect", { width: WIDTH, height: 64, fill: "#f3f4f6" }),
    label(title, { x: 20, y: 26, "font-size": 17, "font-weight": 600, fill: "#222" }),
    label(caption, { x: 20, y: 49, "font-size": 13, fill: offence ? "#b00020" : "#555" }),
    drawMap(fates, { scenario, isAnswered }),
    barChart({
      box: { ...MAP, x: 470, width: 410 },
      title: routes ? "How the fleet spends its steps" : "Steps of driving, if no ride waits",
      ends: ["step 0", lastStep],
      series: routes ? fleetSteps(routes, lastStep) : demand(scenario.rides, lastStep),
    }),
    barChart({
      box: { x: 20, y: 510, width: 420, height: 295 },
      title: "Points by earliest start",
      ends: ["step 0", lastStep],
      series: points(fates, { isAnswered, span: lastStep, at: (ride) => ride.earliestStart }),
    }),
    barChart({
      box: { x: 470, y: 510, width: 410, height: 295 },
      title: "Points by length of ride",
      ends: [1, longest],
      series: points(fates, { isAnswered, span: longest, at: (ride) => ride.length - 1 }),
    }),
  ]);
}

function follow(
  answer: string | undefined,
  scenario: Scenario,
): { routes?: Trip[][]; offence?: Rejection } {
  if (answer === undefined) return {};
  try {
    return { routes: parseAnswer(answer, scenario).map((route) => drive(route, scenario)) };
  } catch (offence) {
    if (!(offence instanceof Rejection)) throw offence;
    return { offence };
  }
}

function headline(fates: Fate[], isAnswered: boolean): string {
  const total = (part: (fate: Fate) => number): string =>
    fates.reduce((sum, fate) => sum + part(fate), 0).toLocaleString("en-US");
  const [possible, rides] = [total((fate) => fate.possible), total(() => 1)];
  if (!isAnswered) return `Possible points ${possible} · rides ${rides}`;
  return `Points ${total(({ trip }) => trip?.points ?? 0)} of ${possible} possible · ` +
    `in time ${total(({ trip }) => trip?.points ? 1 : 0)} of ${rides} rides`;
}

function drawMap(
  fates: Fate[],
  { scenario: { rows, columns }, isAnswered }: { scenario: Scenario; isAnswered: boolean },
): string {
  const scale = (MAP.height - 30) / Math.max(rows, columns);
  const place = ({ row, column }: Crossing): string =>
    `${(MAP.x + (column + 0.5) * scale).toFixed(1)} ${
      (MAP.y + 30 + (row + 0.5) * scale).toFixed(1)
    }`;
  const meanLength = fates.reduce((sum, { ride }) => sum + ride.length, 0) / fates.length;
  const layer = (colour: string, isIn: (fate: Fate) => boolean): string => {
    const rides = fates.filter(isIn).map(({ ride }) => ride);
    // Many rides are drawn faintly, so that the crowded places and the long rides stand out.
    const boldness = Math.min(1, 6 / Math.sqrt(rides.length));
    const lines = rides.map(({ from, to, length }) =>
      element("path", {
        d: `M${place(from)}L${place(to)}`,
        "stroke-opacity": Math.min(1, boldness * Math.max(1, length / meanLength / 2)),
      })
    );
    const dots = rides.map(({ from }) => `M${place(from)}h0`).join("");
    return element("g", { stroke: colour, "stroke-linecap": "round" }, [
      element("g", { "stroke-width": 0.4 + boldness }, lines),
      element("path", { d: dots, "stroke-width": 0.8 + 6 * boldness }),
    ]);
  };
  const title = isAnswered ? "Rides, coloured as below" : "Rides";
  return [
    label(`${title}; a dot is a start`, {
      x: MAP.x,
      y: MAP.y + 18,
      "font-size": 15,
      "font-weight": 600,
      fill: "#222",
    }),
    element("rect", {
      x: MAP.x,
      y: MAP.y + 30,
      width: columns * scale,
      height: rows * scale,
      fill: "none",
      stroke: "#ccc",
    }),
    layer(COLOURS.earned, ({ trip }) => Boolean(trip?.points)),
    layer(COLOURS.late, ({ trip }) => trip?.points === 0),
    layer(isAnswered ? COLOURS.unserved : COLOURS.empty, ({ trip }) => !trip),
  ].join("");
}

function points(
  fates: Fate[],
  { isAnswered, span, at }: { isAnswered: boolean; span: number; at: (ride: Ride) => number },
): Series[] {
  const bars = Math.min(BARS, span);
  const tally = (part: (fate: Fate) => number): number[] => {
    const values = Array<number>(bars).fill(0);
    for (const fate of fates) values[Math.floor(at(fate.ride) * bars / span)] += part(fate);
    return values;
  };
  const unserved = tally(({ trip, possible }) => trip ? 0 : possible);
  if (!isAnswered) return [{ name: "possible", colour: COLOURS.empty, values: unserved }];
  return [
    { name: "earned", colour: COLOURS.earned, values: tally(({ trip }) => trip?.points ?? 0) },
    {
      name: "lost: in time, but no bonus",
      colour: COLOURS.bonus,
      values: tally(({ trip, possible }) => trip?.points ? possible - trip.points : 0),
    },
    {
      name: "lost: finished late",
      colour: COLOURS.late,
      values: tally(({ trip, possible }) => trip?.points === 0 ? possible : 0),
    },
    { name: "lost: given to no vehicle", colour: COLOURS.unserved, values: unserved },
  ];
}

function fleetSteps(routes: Trip[][], lastStep: number): Series[] {
  const during = (span: (trip: Trip) => [number, number]): number[] =>
    stepsWithin(routes.flat().map(span), lastStep);
  return [
    {
      name: "on a ride that earns",
      colour: COLOURS.earned,
      values: during(({ start, finish, points }) => [start, points ? finish : start]),
    },
    {
      name: "on a late ride",
      colour: COLOURS.late,
      values: during(({ start, finish, points }) => [start, points ? start : finish]),
    },
    {
      name: "driving empty",
      colour: COLOURS.empty,
      values: during((trip) => [trip.setOff, trip.arrival]),
    },
    {
      name: "waiting",
      colour: COLOURS.waiting,
      values: during((trip) => [trip.arrival, trip.start]),
    },
    {
      name: "with no rides left",
      colour: COLOURS.idle,
      values: stepsWithin(routes.map((trips) => [trips.at(-1)?.finish ?? 0, lastStep]), lastStep),
    },
  ];
}

function demand(rides: readonly Ride[], lastStep: number): Series[] {
  const spans = rides.map(({ earliestStart, length }) => [earliestStart, earliestStart + length]);
  return [{ name: "on a ride", colour: COLOURS.empty, values: stepsWithin(spans, lastStep) }];
}

/** For each bar of the time up to `lastStep`, how many steps of the spans fall in it. */
function stepsWithin(spans: number[][], lastStep: number): number[] {
  const bars = Math.min(BARS, lastStep);
  return Array.from({ length: bars }, (_, bar) => {
    const [left, right] = [bar * lastStep / bars, (bar + 1) * lastStep / bars];
    return spans.reduce(
      (sum, span) => sum + Math.max(0, Math.min(span[1], right) - Math.max(span[0], left)),
      0,
    );
  });
}
