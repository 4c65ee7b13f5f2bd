import { type GenerateArgs, randomEdges } from "@judge";

/**
 * `size` is the number of courses. In the worst shape each needs the two or three before it, so
 * there are exponentially many routes and no circle.
 */
export function generate(
  { random, size, shape }: GenerateArgs,
): { numCourses: number; prerequisites: number[][] } {
  const courses = random.distinctInts(size, 0, size - 1);
  let pairs: number[][];
  if (shape === "worst" || shape === "circle") {
    pairs = [1, 2, 3].flatMap((gap) => courses.slice(gap).map((_, at) => [at + gap, at]));
    if (shape === "circle") pairs.unshift([0, size - 1]);
    pairs = pairs.slice(0, 2.5 * size);
  } else {
    const hasOrder = random.chance(0.4);
    pairs = randomEdges(random, { nodes: size, edges: random.int(size - 1, 2 * size) })
      .map((pair) => hasOrder ? pair.sort((a, b) => a - b) : pair);
    if (random.chance(0.1)) pairs.push([0, 0]);
  }
  const prerequisites = random.shuffle(pairs).map((pair) => pair.map((at) => courses[at]));
  return { numCourses: size, prerequisites };
}
