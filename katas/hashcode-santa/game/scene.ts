/// <reference lib="dom" />
import type { Point } from "../rules/scenario.ts";
import type { Camera } from "./camera.ts";
import type { Crowd } from "./crowd.ts";
import type { Game } from "./game.ts";
import type { Palette } from "./palette.ts";

/** Everything that a frame is drawn from. */
export interface Scene {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  readonly palette: Palette;
  readonly crowd: Crowd;
  readonly game: Game;
}

interface Line {
  path: Point[];
  colour: string;
  width?: number;
  alpha?: number;
  dashed?: boolean;
}

export function line(
  { context, camera }: Scene,
  { path, colour, width = 1.5, alpha = 1, dashed }: Line,
): void {
  context.beginPath();
  for (const { c, r } of path) context.lineTo(camera.x(c), camera.y(r));
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.globalAlpha = alpha;
  context.setLineDash(dashed ? [5, 5] : []);
  context.stroke();
  context.setLineDash([]);
  context.globalAlpha = 1;
}

export function ring(
  { context, camera }: Scene,
  { at, radius, colour }: { at: Point; radius: number; colour: string },
): void {
  context.beginPath();
  context.arc(camera.x(at.c), camera.y(at.r), radius, 0, 2 * Math.PI);
  context.fillStyle = context.strokeStyle = colour;
  context.lineWidth = 1.5;
  context.stroke();
  context.globalAlpha = 0.1;
  context.fill();
  context.globalAlpha = 1;
}

/** A small drawing, with a halo that sets it off from a crowd. Without a `fill` it is a line. */
export function stamp(
  { context, camera, palette }: Scene,
  { at, outline, fill, mirrored }: {
    at: Point;
    outline: string;
    fill?: string;
    mirrored?: boolean;
  },
): void {
  const path = new Path2D(outline);
  context.save();
  context.translate(camera.x(at.c), camera.y(at.r));
  if (mirrored) context.scale(-1, 1);
  context.lineCap = "round";
  context.strokeStyle = palette.panel;
  context.lineWidth = fill ? 2 : 4.5;
  context.stroke(path);
  context.fillStyle = context.strokeStyle = fill ?? palette.text;
  context.lineWidth = 2;
  if (fill) context.fill(path);
  else context.stroke(path);
  context.restore();
}
