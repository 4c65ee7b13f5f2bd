import { type GenerateArgs, lines, randomEdges } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const order = random.distinctInts(size, 1, size);
  // Pairs of places in `order`. A chain through all of them frees only one course at a time.
  const isChain = shape === "worst" || shape === "circle";
  const edges = isChain
    ? size
    : shape === "dense"
    ? 100_000
    : random.int(size <= 20 ? 0 : size, 2 * size);
  let places = randomEdges(random, { nodes: size, edges }).map((pair) =>
    pair.sort((a, b) => a - b)
  );
  if (isChain) {
    places = places.filter(([first, second]) => second > first + 1);
    for (let place = 1; place < size; place++) places.push([place - 1, place]);
  }
  if (shape === "circle" && size > 1) places.push([size - 1, 0]);
  if (!isChain && shape !== "dense" && places.length > 0 && random.chance(0.3)) {
    const [first, second] = random.pick(places);
    places.push([second, first]);
    places = places.slice(-2 * size);
  }
  const rules = random.shuffle(places).map((pair) => pair.map((place) => order[place]));
  return lines([[size, rules.length], ...rules]);
}
