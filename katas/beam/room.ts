import { ensure, Reader } from "@judge";
import type { Room } from "./geometry.ts";

const MAX_SIDE = 1250;

export function maxDistance(group: string): number {
  return group === "hard" ? 1_000_000 : 10_000;
}

/** The least W · H allowed with this range. Outside `hard` it keeps the mirror images few. */
export function minArea(distance: number, group: string): number {
  return group === "hard" ? 0 : Math.ceil(distance ** 2 / 25_000);
}

/** Reads an input, and throws a `Rejection` if it breaks the limits of `group`. */
export function readRoom(input: string, group: string): Room {
  const read = new Reader(input);
  const width = read.int("W", 2, MAX_SIDE);
  const height = read.int("H", 2, MAX_SIDE);
  const you = { x: read.int("YX", 1, width - 1), y: read.int("YY", 1, height - 1) };
  const guard = { x: read.int("GX", 1, width - 1), y: read.int("GY", 1, height - 1) };
  const distance = read.int("D", 2, maxDistance(group));
  read.end();
  ensure(you.x !== guard.x || you.y !== guard.y, "you and the guard must stand apart");
  const area = minArea(distance, group);
  ensure(width * height >= area, `with D = ${distance}, W · H must be at least ${area}`);
  return { width, height, you, guard, distance };
}
