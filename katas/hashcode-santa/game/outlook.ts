/** What a following camera has to show: the sleigh, and room ahead of it. */
import type { Point } from "../rules/scenario.ts";
import type { Camera } from "./camera.ts";
import type { Game } from "./game.ts";
import { COAST, pathOf } from "./motion.ts";

/** The lowest corner and the highest. */
export type Box = [Point, Point];

/** More of the forecast than this would shrink the map at the first key press. */
const SECONDS_AHEAD = 3;
/** However much lies ahead, the sleigh stays within this share of the view from its middle. */
const TRAILING_SHARE = 0.36;

export function boxAround(points: Point[]): Box {
  const corner = (pick: (...values: number[]) => number): Point => ({
    c: pick(...points.map(({ c }) => c)),
    r: pick(...points.map(({ r }) => r)),
  });
  return [corner(Math.min), corner(Math.max)];
}

export function between(from: Point, to: Point, share: number): Point {
  return { c: from.c + (to.c - from.c) * share, r: from.r + (to.r - from.r) * share };
}

/** The sleigh and, while the player steers, its next seconds and the end of its braking. */
export function outlookOf({ flight: { now, timeLeft }, pilot, activity }: Game): Box {
  if (activity === "replay" || activity === "autopilot") return [now.position, now.position];
  const coasting = pathOf(now, Array(Math.min(SECONDS_AHEAD, timeLeft)).fill(COAST));
  return boxAround([...coasting, pilot.brakingPoint()]);
}

/** At a zoom that the player chose, the outlook may not fit. Then the sleigh trails the middle. */
export function lead(camera: Camera, { sleigh, outlook }: { sleigh: Point; outlook: Box }): void {
  camera.keepInView(between(...outlook, 0.5));
  camera.keepInView(sleigh, TRAILING_SHARE);
}
