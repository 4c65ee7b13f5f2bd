import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of tickets, which are the legs of a random journey. In the worst shape the
 * earliest choice at JFK leads into a maze with no way back, and must be left until last.
 */
export function generate({ random, size, shape }: GenerateArgs): { tickets: string[][] } {
  const others = [..."ABZCYDXEWFVGUHT"].slice(0, 2 + Math.sqrt(size) / 2)
    .map((letter) => letter.repeat(3));
  const isMaze = shape === "worst" && size > 3;
  const journey = isMaze ? ["JFK", "SYD", "JFK", "AAA"] : ["JFK"];
  const airports = isMaze ? others : ["JFK", ...others];
  while (journey.length <= size) {
    journey.push(random.pick(airports.filter((airport) => airport !== journey.at(-1))));
  }
  return { tickets: random.shuffle(journey.slice(1).map((to, leg) => [journey[leg], to])) };
}
