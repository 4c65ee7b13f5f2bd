import { element, label, Rejection, svg, type ViewArgs } from "@judge";
import { replay } from "./rules/answer.ts";
import { BASE, type Gift, parseScenario, type Point, type Scenario } from "./rules/scenario.ts";
import { Sleigh } from "./rules/sleigh.ts";

const WIDTH = 900;
const MARGIN = 40;
const HEADER = 64;
const MAP_SIZE = WIDTH - 2 * MARGIN;
const MAX_NAMED = 20;
const COLOURS = { waiting: "#d55e00", served: "#009e73", route: "#27408b", ink: "#222" };

interface Flight {
  sleigh: Sleigh;
  route: Point[];
  offence?: Rejection;
}

/** How the grid lies on the page. */
interface Frame {
  height: number;
  scale: number;
  place(point: Point): { x: number; y: number };
}

/** The children, sized by score. An answer adds its route, up to its first offence. */
export function view({ input, answer }: ViewArgs): string {
  const scenario = parseScenario(input);
  const flight = answer === undefined ? undefined : fly(scenario, answer);
  const frame = frameAround([BASE, ...scenario.gifts], flight?.route ?? []);
  const title = headline(scenario, flight);
  const caption = flight?.offence?.message ?? legend(frame, flight);
  return svg({ width: WIDTH, height: frame.height, title }, [
    flight ? drawRoute(flight, frame) : "",
    ...drawChildren(scenario, { frame, served: flight?.sleigh.delivered }),
    drawBase(frame),
    element("rect", { width: WIDTH, height: HEADER, fill: "#f3f4f6" }),
    label(title, { x: 16, y: 26, "font-size": 17, "font-weight": 600, fill: COLOURS.ink }),
    label(caption, {
      x: 16,
      y: 49,
      // A long offence is set smaller, so that it fits.
      "font-size": Math.min(13, 1.7 * WIDTH / caption.length),
      fill: flight?.offence ? "#b00020" : "#555",
    }),
  ]);
}

function fly(scenario: Scenario, answer: string): Flight {
  const sleigh = new Sleigh(scenario);
  const route = [BASE];
  try {
    replay(sleigh, {
      answer,
      afterEach(action) {
        if (action.kind === "Float") route.push(sleigh.position);
      },
    });
    return { sleigh, route };
  } catch (offence) {
    if (!(offence instanceof Rejection)) throw offence;
    return { sleigh, route, offence };
  }
}

function headline({ gifts, duration, range }: Scenario, flight?: Flight): string {
  if (flight?.offence) return `Invalid at line ${flight.offence.line}`;
  const total = figure(gifts.reduce((sum, gift) => sum + gift.score, 0));
  const count = figure(gifts.length);
  if (!flight) {
    return `Gifts ${count} · points ${total} · time ${figure(duration)} · range ${range}`;
  }
  const { score, delivered, time } = flight.sleigh;
  return `Points ${figure(score)} of ${total} · gifts ${figure(delivered.size)} of ${count} · ` +
    `time ${figure(time)} of ${figure(duration)}`;
}

function legend(frame: Frame, flight?: Flight): string {
  const colours = flight ? "Green: got a gift. Orange ring: did not. Blue: the route. " : "";
  return `${colours}Area shows score. The diamond is the base. ` +
    `The picture is ${figure(Math.round(WIDTH / frame.scale))} cells wide.`;
}

function figure(value: number): string {
  return value.toLocaleString("en-US");
}

/** Fits the places, and the route too, but for where it strays so far as to dwarf them. */
function frameAround(places: Point[], route: Point[]): Frame {
  const distance = ({ c, r }: Point): number => Math.max(Math.abs(c), Math.abs(r));
  const farthest = Math.max(...places.map(distance));
  const shown = [...places, ...route.filter((point) => distance(point) <= 1.5 * farthest)];
  const columns = shown.map(({ c }) => c);
  const rows = shown.map(({ r }) => r);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const [bottom, top] = [Math.min(...rows), Math.max(...rows)];
  const scale = MAP_SIZE / Math.max(right - left, top - bottom);
  return {
    height: Math.ceil(HEADER + 2 * MARGIN + (top - bottom) * scale),
    scale,
    place: ({ c, r }) => ({
      x: WIDTH / 2 + (c - (left + right) / 2) * scale,
      y: HEADER + MARGIN + (top - r) * scale,
    }),
  };
}

function drawRoute({ route, sleigh, offence }: Flight, frame: Frame): string {
  const points = route.map(frame.place).map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`);
  // A long route is drawn faintly, so that it does not bury the children.
  const boldness = Math.min(1, 14 / Math.sqrt(route.length));
  const { x, y } = frame.place(sleigh.position);
  return element("polyline", {
    points: points.join(" "),
    fill: "none",
    stroke: COLOURS.route,
    "stroke-width": 0.4 + 1.4 * boldness,
    "stroke-opacity": 0.15 + 0.7 * boldness,
    "stroke-linejoin": "round",
  }) + element("circle", { cx: x, cy: y, r: 4, fill: offence ? "#b00020" : COLOURS.route });
}

function drawChildren(
  { gifts, range }: Scenario,
  { frame, served }: { frame: Frame; served?: ReadonlySet<Gift> },
): string[] {
  const topScore = Math.max(...gifts.map((gift) => gift.score));
  const topRadius = Math.min(12, Math.max(1.7, 70 / Math.sqrt(gifts.length)));
  const dot = (gift: Gift): string => {
    const { x, y } = frame.place(gift);
    const radius = Math.max(0.6, topRadius * Math.sqrt(gift.score / topScore));
    return element("circle", { cx: x, cy: y, r: radius });
  };
  const details = (gift: Gift): string => {
    const { x, y } = frame.place(gift);
    const anchor = x < 120 ? "start" : x > WIDTH - 120 ? "end" : "middle";
    return element("circle", { cx: x, cy: y, r: range * frame.scale, "fill-opacity": 0.06 }) +
      label(`${gift.name} ${gift.score}`, { x, y: y - topRadius - 6, "text-anchor": anchor });
  };
  // Rings tell the children who were missed from the others without relying on colour.
  const waiting = served
    ? { fill: "none", stroke: COLOURS.waiting, "stroke-width": topRadius / 3 }
    : { fill: COLOURS.waiting, "fill-opacity": 0.75 };
  return [
    element("g", waiting, gifts.filter((gift) => !served?.has(gift)).map(dot)),
    element("g", { fill: COLOURS.served, "fill-opacity": 0.8 }, [...served ?? []].map(dot)),
    element(
      "g",
      { fill: COLOURS.ink, "font-size": 15 },
      gifts.length <= MAX_NAMED ? gifts.map(details) : [],
    ),
  ];
}

function drawBase(frame: Frame): string {
  const { x, y } = frame.place(BASE);
  const outline = `M${x.toFixed(1)} ${y.toFixed(1)}m0 -8l8 8l-8 8l-8 -8z`;
  return element("path", { d: outline, fill: COLOURS.ink, stroke: "#fff", "stroke-width": 1.5 });
}
