import { element, label, svg, type ViewArgs } from "@judge";
import {
  foldedPath,
  isHit,
  type MirrorImage,
  mirrorImages,
  type Point,
  type Room,
} from "./geometry.ts";
import { readRoom } from "./room.ts";
import { solution } from "./solution.ts";

// More than these would blur into a blot.
const MAX_ROOMS_EACH_WAY = 8;
const MAX_FOLDED_SHOTS = 12;

const COLOURS = { you: "#1769c2", guard: "#c62828", shot: "#e08a00", floor: "#fff3d1" };
const INK = "#24292f";
const DASHED = { fill: "none", stroke: INK, "stroke-dasharray": "4 4" };

/** A square part of the picture. */
interface Panel {
  left: number;
  top: number;
  size: number;
}
const ROOM_PANEL: Panel = { left: 24, top: 90, size: 280 };
const UNFOLDED_PANEL: Panel = { left: 336, top: 90, size: 460 };

type Projection = (point: Point) => Point;

/** Draws the shots twice: bouncing in the real room, and straight among its mirror images. */
export function view({ input, answer }: ViewArgs): string {
  const room = readRoom(input, "hard");
  const reach = visibleReach(room);
  const images = mirrorImages(room, reach);
  const shots = images.filter(isHit).slice(0, MAX_FOLDED_SHOTS);
  const { width, height, you, guard, distance } = room;
  const total = solution([width, height], [you.x, you.y], [guard.x, guard.y], distance);
  const title = `${width} by ${height} room, range ${distance}: ` +
    (total === 1 ? "1 shot hits" : `${total} shots hit`);
  const roomCaption = shots.length > 0 && shots.length < total
    ? `The room, with ${shots.length} of them`
    : "The room";
  const unfoldedCaption = "Unfolded into mirror images" +
    (Math.min(reach.x, reach.y) < distance ? ", the nearest only" : "") +
    (reach.x === reach.y ? "" : ", not to scale");
  return svg({ width: 820, height: 570, title }, [
    element("g", { fill: INK, "font-size": 14 }, [
      label(title, { x: 24, y: 32, "font-size": 18, "font-weight": 600 }),
      ...remarkOn(answer, total),
      label(roomCaption, { x: ROOM_PANEL.left, y: 78 }),
      label(unfoldedCaption, { x: UNFOLDED_PANEL.left, y: 78 }),
      ...legend(),
    ]),
    ...realRoom(room, shots),
    unfoldedRooms(room, { reach, images }),
  ]);
}

/** How far across and up from you the unfolded panel goes. Only a corridor gets two scales. */
function visibleReach({ width, height, distance }: Room): Point {
  const [x, y] = [width, height]
    .map((side) => Math.min(1.08 * distance, MAX_ROOMS_EACH_WAY * side));
  const shorter = Math.min(x, y);
  return Math.max(x, y) > 3 * shorter ? { x, y } : { x: shorter, y: shorter };
}

function remarkOn(answer: string | undefined, total: number): string[] {
  if (answer === undefined || answer.trim() === String(total)) return [];
  const given = answer.trim().slice(0, 30).replace(/\s+/g, " ") || "nothing";
  return [label(`The answer says ${given}`, { x: 24, y: 54, fill: COLOURS.guard })];
}

function realRoom(room: Room, shots: MirrorImage[]): string[] {
  const { left, top, size } = ROOM_PANEL;
  // A corridor is widened, which keeps every bounce a true reflection.
  const [across, up] = [room.width, room.height]
    .map((side) => Math.max(48, size * side / Math.max(room.width, room.height)));
  const project: Projection = ({ x, y }) => ({
    x: left + across * x / room.width,
    y: top + up * (1 - y / room.height),
  });
  const stretched = Math.min(across, up) === 48;
  return [
    floor(room, project),
    strokes(shots.map((shot) => foldedPath(room, shot).map(project)), { colour: COLOURS.shot }),
    marker({ ...project(room.guard), person: "guard", hidden: false }, 6),
    marker({ ...project(room.you), person: "you", hidden: false }, 6),
    stretched ? label("not to scale", { x: left, y: top + up + 20, "font-size": 12 }) : "",
  ];
}

function unfoldedRooms(
  room: Room,
  { reach, images }: { reach: Point; images: MirrorImage[] },
): string {
  const { left, top, size } = UNFOLDED_PANEL;
  const scale = { x: size / 2 / reach.x, y: size / 2 / reach.y };
  const project: Projection = ({ x, y }) => ({
    x: size / 2 + (x - room.you.x) * scale.x,
    y: size / 2 - (y - room.you.y) * scale.y,
  });
  const radius = Math.max(2, Math.min(6, 60 / Math.sqrt(images.length)));
  const centre = project(room.you);
  const rays = images.filter(isHit).map((image) => [centre, project(image)]);
  const mirrors = walls(room, reach).map((wall) => wall.map(project));
  const range = {
    cx: centre.x,
    cy: centre.y,
    rx: room.distance * scale.x,
    ry: room.distance * scale.y,
  };
  const rangeShows = room.distance < Math.hypot(reach.x, reach.y);
  // A nested <svg> clips whatever reaches past the panel.
  return element("svg", { x: left, y: top, width: size, height: size }, [
    strokes(mirrors, { colour: "#c9d1d9", width: 1 }),
    floor(room, project),
    rangeShows ? element("ellipse", { ...range, ...DASHED }) : "",
    strokes(rays, { colour: COLOURS.shot, width: radius / 4 }),
    ...images.map((image) => marker({ ...image, ...project(image) }, radius)),
    marker({ ...centre, person: "you", hidden: false }, radius + 1),
    element("rect", { width: size, height: size, fill: "none", stroke: "#c9d1d9" }),
  ]);
}

/** The mirrors within `reach` of you, each as its two ends. */
function walls({ width, height, you }: Room, reach: Point): Point[][] {
  const multiples = (side: number, axis: keyof Point): number[] => {
    const first = Math.ceil((you[axis] - reach[axis]) / side);
    const length = Math.floor((you[axis] + reach[axis]) / side) - first + 1;
    return Array.from({ length }, (_, index) => (first + index) * side);
  };
  return [
    ...multiples(width, "x").map((x) => [{ x, y: you.y - reach.y }, { x, y: you.y + reach.y }]),
    ...multiples(height, "y").map((y) => [{ x: you.x - reach.x, y }, { x: you.x + reach.x, y }]),
  ];
}

function floor(room: Room, project: Projection): string {
  const { x, y } = project({ x: 0, y: room.height });
  const far = project({ x: room.width, y: 0 });
  const box = { x, y, width: far.x - x, height: far.y - y };
  return element("rect", { ...box, fill: COLOURS.floor, stroke: INK, "stroke-width": 1.5 });
}

function strokes(
  paths: Point[][],
  { colour, width = 1.5 }: { colour: string; width?: number },
): string {
  const pair = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const d = paths.map((path) => "M" + path.map(pair).join("L")).join("");
  return element("path", { d, fill: "none", stroke: colour, "stroke-width": width });
}

/** You are round and the guard is square, so that colour is not the only clue. */
function marker({ x, y, person, hidden }: MirrorImage, radius: number): string {
  const paint = hidden ? { fill: "#fff", stroke: COLOURS[person] } : { fill: COLOURS[person] };
  const side = 2 * radius;
  return person === "you"
    ? element("circle", { cx: x, cy: y, r: radius, ...paint })
    : element("rect", { x: x - radius, y: y - radius, width: side, height: side, ...paint });
}

function legend(): string[] {
  const x = 36;
  const dash = (y: number): Point[][] => [[{ x: x - 10, y }, { x: x + 10, y }]];
  const entries: [string, (y: number) => string][] = [
    ["you", (y) => marker({ x, y, person: "you", hidden: false }, 6)],
    ["the guard", (y) => marker({ x, y, person: "guard", hidden: false }, 6)],
    ["hollow: behind a nearer image", (y) => marker({ x, y, person: "guard", hidden: true }, 6)],
    ["a shot that hits", (y) => strokes(dash(y), { colour: COLOURS.shot })],
    ["the range", (y) => element("path", { d: `M${x - 10} ${y}h20`, ...DASHED })],
  ];
  return entries.flatMap(([text, symbol], row) => {
    const y = 444 + 24 * row;
    return [symbol(y), label(text, { x: x + 20, y: y + 5 })];
  });
}
