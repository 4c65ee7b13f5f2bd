/**
 * The geometry of the mirrored room: images, shots and their paths. It imports nothing and draws
 * nothing, so it runs in a browser too.
 *
 * @module
 */

export interface Point {
  x: number;
  y: number;
}

export interface Room {
  width: number;
  height: number;
  you: Point;
  guard: Point;
  distance: number;
}

/** Where a person appears once the room is unfolded. The real room is (0, 0) to (width, height). */
export interface MirrorImage extends Point {
  person: "you" | "guard";
  /** Whether a nearer image lies in the same direction from you. */
  hidden: boolean;
}

/**
 * The images in range, nearest first. The real guard is one of them; the real you is not.
 * A range can hold 10^12 images, so `reach` keeps to those at most that far across and up from you.
 */
export function mirrorImages(
  room: Room,
  reach: Point = { x: room.distance, y: room.distance },
): MirrorImage[] {
  const { you, distance } = room;
  const square = ({ x, y }: Point): number => (x - you.x) ** 2 + (y - you.y) ** 2;
  const images = (["you", "guard"] as const).flatMap((person) => {
    const columns = reflections(room[person].x, {
      side: room.width,
      around: you.x,
      reach: reach.x,
    });
    const rows = reflections(room[person].y, { side: room.height, around: you.y, reach: reach.y });
    return columns.flatMap((x) => rows.map((y) => ({ x, y, person })));
  });
  const seen = new Set<string>();
  return images
    .filter((image) => square(image) > 0 && square(image) <= distance ** 2)
    .sort((first, second) => square(first) - square(second))
    .map((image) => {
      const { x, y } = directionTo(room, image);
      const hidden = seen.has(`${x},${y}`);
      seen.add(`${x},${y}`);
      return { ...image, hidden };
    });
}

/** Whether firing at this image is one of the shots that count. */
export function isHit(image: MirrorImage): boolean {
  return image.person === "guard" && !image.hidden;
}

/** The direction from you to another lattice point, in lowest terms. */
export function directionTo({ you }: Room, target: Point): Point {
  const steps = gcd(Math.abs(target.x - you.x), Math.abs(target.y - you.y));
  return { x: (target.x - you.x) / steps, y: (target.y - you.y) / steps };
}

/** A straight shot at `target`, folded back into the real room: its start, bounces and end. */
export function foldedPath({ width, height, you }: Room, target: Point): Point[] {
  const crossings = [
    ...wallCrossings([you.x, target.x], width),
    ...wallCrossings([you.y, target.y], height),
  ];
  // A corner crosses two walls at once, and is one bounce.
  return [...new Set([0, ...crossings, 1])].sort((a, b) => a - b).map((part) => ({
    x: fold(you.x + part * (target.x - you.x), width),
    y: fold(you.y + part * (target.y - you.y), height),
  }));
}

/** The images of one coordinate that lie within `reach` of `around`. */
function reflections(
  at: number,
  { side, around, reach }: { side: number; around: number; reach: number },
): number[] {
  const found: number[] = [];
  for (let copy = Math.floor((around - reach) / side); copy * side < around + reach; copy++) {
    const image = copy * side + (copy % 2 === 0 ? at : side - at);
    if (Math.abs(image - around) <= reach) found.push(image);
  }
  return found;
}

/** How far along the way, from 0 to 1, each wall is crossed. */
function wallCrossings([from, to]: [number, number], side: number): number[] {
  const parts: number[] = [];
  const firstWall = Math.ceil(Math.min(from, to) / side) * side;
  for (let wall = firstWall; wall < Math.max(from, to); wall += side) {
    parts.push((wall - from) / (to - from));
  }
  return parts;
}

function fold(at: number, side: number): number {
  const withinPeriod = Math.abs(at) % (2 * side);
  return Math.min(withinPeriod, 2 * side - withinPeriod);
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
