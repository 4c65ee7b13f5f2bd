import { element } from "@judge";
import { foldedPath, type MirrorImage, type Point, type Room } from "../geometry.ts";
import { MAX_ASPECT, type Shot, type Survey } from "./survey.ts";

/** Both pictures are squares with this side, in their own units. */
export const SIDE = 400;
const ROOM_MARGIN = 30;
const MAX_FAINT_SHOTS = 24;
const MAX_LATTICE_SIDE = 30;

/** How the plane lies on a picture. The middle of the real room is in the middle of both. */
export class Lens {
  readonly #middle: Point;
  readonly scale: Point;

  constructor({ width, height }: Room, scale: Point) {
    this.#middle = { x: width / 2, y: height / 2 };
    this.scale = scale;
  }

  static onRoom(room: Room): Lens {
    const longer = Math.max(room.width, room.height);
    const [x, y] = [room.width, room.height]
      .map((side) => (SIDE - 2 * ROOM_MARGIN) / Math.min(longer, MAX_ASPECT * side));
    return new Lens(room, { x, y });
  }

  static onImages({ room, extent }: Survey): Lens {
    return new Lens(room, { x: SIDE / 2 / extent.x, y: SIDE / 2 / extent.y });
  }

  get isStretched(): boolean {
    return this.scale.x !== this.scale.y;
  }

  project({ x, y }: Point): Point {
    return {
      x: SIDE / 2 + (x - this.#middle.x) * this.scale.x,
      y: SIDE / 2 - (y - this.#middle.y) * this.scale.y,
    };
  }

  unproject({ x, y }: Point): Point {
    return {
      x: this.#middle.x + (x - SIDE / 2) / this.scale.x,
      y: this.#middle.y - (y - SIDE / 2) / this.scale.y,
    };
  }

  /** An SVG path through each list of points. */
  trace(paths: Point[][]): string {
    const pair = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
    return paths.map((path) => "M" + path.map((at) => pair(this.project(at))).join("L")).join("");
  }
}

/** The real room, with the chosen shot bouncing in it. The people are drawn over it, as handles. */
export function roomPicture({ room, shots }: Survey, chosen: Shot | undefined): string {
  const lens = Lens.onRoom(room);
  const hits = shots.filter(({ outcome }) => outcome === "hit").slice(0, MAX_FAINT_SHOTS);
  const isSmall = Math.max(room.width, room.height) <= MAX_LATTICE_SIDE;
  const lattice = (isSmall ? steps(1, room.width - 1) : [])
    .flatMap((x) => steps(1, room.height - 1).map((y) => [{ x, y }, { x, y }]));
  return [
    floor(room, lens),
    element("path", { class: "lattice", d: lens.trace(lattice) }),
    element("path", {
      class: "faint hit",
      d: lens.trace(hits.map(({ stop }) => foldedPath(room, stop))),
    }),
    chosen ? beam(chosen, { lens, path: foldedPath(room, chosen.stop) }) : "",
  ].join("");
}

/** The room and its mirror images, where the same shot is a straight line. */
export function unfoldedPicture(survey: Survey, chosen: Shot | undefined): string {
  const { room, images, shots } = survey;
  const lens = Lens.onImages(survey);
  const radius = Math.max(1.2, Math.min(6, 48 / Math.sqrt(images.length + 1)));
  const rays = (outcome: Shot["outcome"]): string => {
    const ends = shots.filter((shot) => shot.outcome === outcome).map(({ target }) => target);
    const d = lens.trace(ends.map((end) => [room.you, end]));
    return element("path", { class: `faint ${outcome}`, d, "stroke-width": radius / 5 });
  };
  const blocked = new Set(
    shots.filter(({ outcome }) => outcome === "self").map(({ target }) => target),
  );
  const mark = (image: MirrorImage): string => {
    const { x, y } = lens.project(image);
    if (image.person === "you") {
      return element("circle", { class: "you", cx: x, cy: y, r: 0.8 * radius });
    }
    const [left, top, side] = [x - radius, y - radius, 2 * radius];
    if (blocked.has(image)) {
      const d = `M${left} ${top}l${side} ${side}m0 ${-side}l${-side} ${side}`;
      return element("path", { class: "self", d, "stroke-width": radius / 2.2 });
    }
    const kind = image.hidden ? "repeat" : "guard";
    return element("rect", {
      class: kind,
      x: left,
      y: top,
      width: side,
      height: side,
      rx: radius / 4,
    });
  };
  const centre = lens.project(room.you);
  const [rx, ry] = [lens.scale.x, lens.scale.y].map((scale) => scale * room.distance);
  const aimed = chosen && lens.project(chosen.target);
  return [
    element("path", { class: "mirrors", d: lens.trace(mirrors(survey)) }),
    floor(room, lens),
    Math.min(rx, ry) < SIDE
      ? element("ellipse", { class: "range", cx: centre.x, cy: centre.y, rx, ry })
      : "",
    rays("hit"),
    rays("self"),
    chosen
      ? element("path", { class: "beyond", d: lens.trace([[chosen.stop, chosen.target]]) })
      : "",
    ...[...images.toReversed(), { ...room.you, person: "you" as const, hidden: false }].map(mark),
    chosen ? beam(chosen, { lens, path: [room.you, chosen.stop] }) : "",
    aimed
      ? element("circle", { class: "sight", cx: aimed.x, cy: aimed.y, r: 1.5 * radius + 3 })
      : "",
  ].join("");
}

/** A spark runs along the beam, in step in both pictures. */
function beam({ outcome }: Shot, { lens, path }: { lens: Lens; path: Point[] }): string {
  const d = lens.trace([path]);
  const running = element("animateMotion", { path: d, dur: "3s", repeatCount: "indefinite" });
  return element("path", { class: `beam ${outcome === "self" ? "self" : "hit"}`, d }) +
    (lens.isStretched ? "" : element("circle", { class: "spark", r: 3.5 }, [running]));
}

function floor({ width, height }: Room, lens: Lens): string {
  const size = { width: width * lens.scale.x, height: height * lens.scale.y };
  return element("rect", { class: "floor", ...lens.project({ x: 0, y: height }), ...size });
}

function mirrors({ room: { width, height }, extent }: Survey): Point[][] {
  const walls = (side: number, reach: number): number[] =>
    steps(-Math.ceil(reach / side), Math.ceil(reach / side) + 1).map((copy) => copy * side);
  const [xs, ys] = [walls(width, extent.x), walls(height, extent.y)];
  return [
    ...xs.map((x) => [{ x, y: ys[0] }, { x, y: ys.at(-1)! }]),
    ...ys.map((y) => [{ x: xs[0], y }, { x: xs.at(-1)!, y }]),
  ];
}

function steps(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
