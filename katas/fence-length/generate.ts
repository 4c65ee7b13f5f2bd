import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const reach = size <= 100 ? Math.ceil(size / 3) + 1 : 1e7;
  const trees = shape === "worst"
    ? random.shuffle(ring(size))
    : Array.from({ length: size }, () => random.ints(2, -reach, reach));
  return lines(size, trees);
}

/** `count` trees that are all corners of the fence: short steps, each in a new direction. */
function ring(count: number): number[][] {
  const directions: number[][] = [];
  for (let span = 1; 4 * directions.length < count; span++) {
    for (let north = 0; north < span; north++) {
      if (commonDivisor(span, north) === 1) directions.push([span - north, north]);
    }
  }
  let steps = directions.sort(([x, y], [otherX, otherY]) => y * otherX - x * otherY);
  const trees: number[][] = [];
  let [x, y] = [0, -steps.reduce((radius, [east]) => radius + east, 0)];
  for (let quarter = 0; quarter < 4; quarter++) {
    for (const [east, north] of steps) trees.push([x += east, y += north]);
    steps = steps.map(([east, north]) => [-north, east]);
  }
  return trees.slice(0, count);
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
