import type { GenerateArgs } from "@judge";

/** `size` is the number of jobs. In the worst shape each tool ties a few scattered jobs together. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { days: number[]; needs: string[] } {
  const tools = [..."apbocndmelfkgjhi".slice(0, size + 2)];
  const need = (): string =>
    random.shuffle(tools).slice(0, shape === "worst" ? 4 : random.int(1, 4)).join("");
  return {
    days: random.ints(size, 1, size > 7 ? 1000 : 5),
    needs: Array.from({ length: size }, need),
  };
}
