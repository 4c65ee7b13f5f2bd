import { directionTo, foldedPath, type Point, type Room } from "../geometry.ts";
import type { Shot } from "./survey.ts";

export function headline(hits: number): string {
  return hits === 1 ? "1 shot hits" : `${hits.toLocaleString("en-US")} shots hit`;
}

export function pair({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function storyOf(room: Room, shot: Shot | undefined): string {
  if (!shot) return "No image of the guard is in range. Slide the range up, or move closer.";
  const away = ({ x, y }: Point): number =>
    Number(Math.hypot(x - room.you.x, y - room.you.y).toFixed(2));
  const bounces = foldedPath(room, shot.stop).length - 2;
  const flight = `after ${bounces || "no"} bounce${bounces === 1 ? "" : "s"} and a distance of ${
    away(shot.stop)
  }`;
  const ending = {
    hit: `hits the guard ${flight}.`,
    self: `hits you first, ${flight}. It does not count.`,
    repeat: `meets a nearer image of the guard, ${flight}. That direction counts only once.`,
  };
  return `Firing along ${pair(directionTo(room, shot.target))} ${ending[shot.outcome]}`;
}
