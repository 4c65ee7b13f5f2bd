import { BASE, type Point } from "../rules/scenario.ts";

/** A place on the canvas, in CSS pixels from its top left corner. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

const MAX_SCALE = 80;
const MIN_SCALE = 1e-8;
/** The sleigh roams this share of the view each way from its middle before the camera follows. */
const FREE_SHARE = 0.12;

/** Which part of the grid the canvas shows. */
export class Camera {
  width = 1;
  height = 1;
  /** Pixels per cell. */
  scale = 1;
  centre: Point = BASE;
  follows = true;

  x(c: number): number {
    return this.width / 2 + (c - this.centre.c) * this.scale;
  }

  y(r: number): number {
    return this.height / 2 - (r - this.centre.r) * this.scale;
  }

  pixelOf({ c, r }: Point): Pixel {
    return { x: this.x(c), y: this.y(r) };
  }

  pointAt({ x, y }: Pixel): Point {
    return {
      c: this.centre.c + (x - this.width / 2) / this.scale,
      r: this.centre.r - (y - this.height / 2) / this.scale,
    };
  }

  shows({ x, y }: Pixel): boolean {
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  /** Shows the box between two corners. */
  fit([low, high]: [Point, Point]): void {
    const [across, up] = [high.c - low.c + 2, high.r - low.r + 2];
    this.centre = { c: (low.c + high.c) / 2, r: (low.r + high.r) / 2 };
    this.scale = Math.min(0.86 * this.width / across, 0.86 * this.height / up, MAX_SCALE);
  }

  /** Moves the picture by so many pixels. */
  pan({ x, y }: Pixel): void {
    this.centre = { c: this.centre.c - x / this.scale, r: this.centre.r + y / this.scale };
  }

  /** What lies under `anchor` stays there. */
  zoom(factor: number, anchor: Pixel): void {
    const pinned = this.pointAt(anchor);
    this.scale = Math.max(MIN_SCALE, Math.min(MAX_SCALE, this.scale * factor));
    this.pan({ x: anchor.x - this.x(pinned.c), y: anchor.y - this.y(pinned.r) });
  }

  /** Pans as little as keeps `place` within `share` of the view from its middle. */
  keepInView(place: Point, share = FREE_SHARE): void {
    const pull = (at: number, size: number): number =>
      Math.max(size * (0.5 - share), Math.min(size * (0.5 + share), at)) - at;
    this.pan({ x: pull(this.x(place.c), this.width), y: pull(this.y(place.r), this.height) });
  }
}
