import type { GenerateArgs } from "@judge";

interface Values {
  hand: number[];
  groupSize: number;
}

/** `size` is about the number of cards. The worst shape splits into many short runs, far apart. */
export function generate({ random, size, shape }: GenerateArgs): Values {
  const groupSize = Math.min(size, shape === "worst" ? 2 : size > 100 ? 20 : random.int(2, 4));
  const highest = shape === "worst" && size > 100 ? 10 ** 9 - groupSize : size;
  const hand = random.ints(Math.floor(size / groupSize), 0, highest)
    .flatMap((first) => Array.from({ length: groupSize }, (_, step) => first + step));
  if (shape === "spoiled" || (shape === "random" && random.chance(0.5))) {
    hand[random.int(0, hand.length - 1)] += random.pick([1, groupSize]);
  }
  return { hand: random.shuffle(hand), groupSize };
}
