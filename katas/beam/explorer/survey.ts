import { directionTo, type MirrorImage, mirrorImages, type Point, type Room } from "../geometry.ts";

/** Firing at one image of the guard. */
export interface Shot {
  readonly target: MirrorImage;
  /** The first image in that direction, where the beam really ends. */
  readonly stop: MirrorImage;
  /** A `repeat` is the direction of a nearer hit, and does not count again. */
  readonly outcome: "hit" | "self" | "repeat";
}

/** What there is to see of a room. */
export interface Survey {
  readonly room: Room;
  /** How far across and up from the room's middle the unfolded picture goes. */
  readonly extent: Point;
  readonly images: MirrorImage[];
  /** Nearest first. */
  readonly shots: Shot[];
  /** Whether the picture holds everything in range. */
  readonly isWhole: boolean;
}

const MAX_ROOMS_EACH_WAY = 8;
/** A picture more oblong than this is stretched to fill its square. */
export const MAX_ASPECT = 4;

export function survey(room: Room): Survey {
  const extent = extentOf(room);
  const middle = { x: room.width / 2, y: room.height / 2 };
  const images = mirrorImages(room, { x: extent.x + middle.x, y: extent.y + middle.y })
    .filter(({ x, y }) => Math.abs(x - middle.x) <= extent.x && Math.abs(y - middle.y) <= extent.y);
  const lineOf = (image: Point): string => Object.values(directionTo(room, image)).join();
  const stops = new Map(images.filter(({ hidden }) => !hidden).map((stop) => [lineOf(stop), stop]));
  const shots = images.filter(({ person }) => person === "guard").map((target): Shot => {
    const stop = stops.get(lineOf(target))!;
    return {
      target,
      stop,
      outcome: stop === target ? "hit" : stop.person === "you" ? "self" : "repeat",
    };
  });
  const isWhole = room.distance <= Math.min(extent.x - middle.x, extent.y - middle.y);
  return { room, extent, images, shots, isWhole };
}

/** Which copy of the room a point lies in. A shot keeps it while people move. */
export function copyOf({ width, height }: Room, { x, y }: Point): string {
  return `${Math.floor(x / width)},${Math.floor(y / height)}`;
}

/** The room with `person` on the lattice point nearest to `to`, unless the other stands there. */
export function withPersonAt(
  room: Room,
  { person, to }: { person: "you" | "guard"; to: Point },
): Room {
  const inside = (at: number, side: number): number =>
    Math.max(1, Math.min(side - 1, Math.round(at)));
  const moved = {
    ...room,
    [person]: { x: inside(to.x, room.width), y: inside(to.y, room.height) },
  };
  return moved.you.x === moved.guard.x && moved.you.y === moved.guard.y ? room : moved;
}

export function inputOf({ width, height, you, guard, distance }: Room): string {
  return [width, height, you.x, you.y, guard.x, guard.y, distance].join(" ");
}

function extentOf({ width, height, distance }: Room): Point {
  const [x, y] = [width, height]
    .map((side) => side / 2 + Math.min(distance, MAX_ROOMS_EACH_WAY * side));
  const longer = Math.max(x, y);
  return longer > MAX_ASPECT * Math.min(x, y) ? { x, y } : { x: longer, y: longer };
}
