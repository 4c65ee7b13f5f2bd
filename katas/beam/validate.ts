import { ensure, Reader, type ValidateArgs } from "@judge";
import { MAX_SIDE, maxDistance, minArea } from "./limits.ts";

export function validate({ input, group }: ValidateArgs): void {
  const read = new Reader(input);
  const width = read.int("W", 2, MAX_SIDE);
  const height = read.int("H", 2, MAX_SIDE);
  const yourX = read.int("YX", 1, width - 1);
  const yourY = read.int("YY", 1, height - 1);
  const guardX = read.int("GX", 1, width - 1);
  const guardY = read.int("GY", 1, height - 1);
  const distance = read.int("D", 2, maxDistance(group));
  read.end();
  ensure(yourX !== guardX || yourY !== guardY, "you and the guard must stand on different points");
  const area = minArea(distance, group);
  ensure(width * height >= area, `with D = ${distance}, W·H must be at least ${area}`);
}
