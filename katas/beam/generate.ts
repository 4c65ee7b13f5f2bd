import { type GenerateArgs, lines, type Random } from "@judge";
import { maxDistance, minArea } from "./room.ts";

/** `size` is the range D. */
export function generate({ random, size, group, shape }: GenerateArgs): string {
  const distance = Math.min(Math.max(size, 2), maxDistance(group));
  const [width, height] = shape === "worst"
    ? tightestRoom(group)
    : randomRoom(random, { distance, group });
  const [you, guard] = random.distinctInts(2, 0, (width - 1) * (height - 1) - 1)
    .map((spot) => [1 + spot % (width - 1), 1 + Math.floor(spot / (width - 1))]);
  return lines([width, height, ...you, ...guard, distance]);
}

/** The smallest square that is legal at every range, so the images grow with the range alone. */
function tightestRoom(group: string): number[] {
  const side = Math.max(3, Math.ceil(Math.sqrt(minArea(maxDistance(group), group))));
  return [side, side];
}

/** Sides stay near the root of the range, so that there are many images, and many in line. */
function randomRoom(
  random: Random,
  { distance, group }: { distance: number; group: string },
): number[] {
  const longest = 3 + Math.ceil(Math.sqrt(distance));
  // A 2 by 2 room has space for only one person.
  const area = Math.max(6, minArea(distance, group));
  const width = random.int(Math.max(2, Math.ceil(area / longest)), longest);
  return [width, random.int(Math.max(2, Math.ceil(area / width)), longest)];
}
