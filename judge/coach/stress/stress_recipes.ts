import { Random } from "../../library/random.ts";

export interface StressRecipe {
  seed: number;
  size: number;
  shape: string;
}

/** The range of a generator's size. */
export interface Sizes {
  least: number;
  top: number;
}

/** The first inputs go up to this size, which any brute force can take. */
export const TINY_SIZE = 8;

/**
 * What to generate, for ever: tiny inputs first, where most mistakes show, then ladders up to `top`
 * for overflow and slowness. Large inputs are dear, so each ladder has more small ones between its
 * rungs than the last.
 */
export function* stressRecipes(
  { seed, least, top }: Sizes & { seed: number },
): Generator<StressRecipe, never> {
  const random = new Random(seed);
  const recipe = (size: number, shape = "random"): StressRecipe => ({
    seed: random.int(1, 2 ** 31 - 1),
    size: Math.max(least, Math.min(size, top)),
    shape,
  });
  for (let count = 1; count <= 4 * TINY_SIZE; count++) yield recipe(Math.ceil(count / 4));
  for (let between = 2;; between = Math.min(4 * between, 128)) {
    for (let rung = 16;; rung *= 8) {
      const size = rung >= top ? top : random.int(rung, 2 * rung);
      for (let count = 0; count < between; count++) yield recipe(random.int(2, 24));
      yield recipe(size);
      yield recipe(size, "worst");
      if (rung >= top) break;
    }
  }
}

/** Any size in the range, with the smaller ones more likely. */
export function* smallerRecipes(
  { seed, least, top }: Sizes & { seed: number },
): Generator<StressRecipe, never> {
  const random = new Random(seed);
  for (;;) {
    const size = Math.min(random.int(least, top), random.int(least, top));
    yield { seed: random.int(1, 2 ** 31 - 1), size, shape: "random" };
  }
}
