import type { GenerateArgs } from "@judge";

type Call = [string, ...number[]];

/** `size` is the number of calls. The worst shape pushes and pops a minimum on a tall stack. */
export function generate({ random, size, shape }: GenerateArgs): { calls: Call[] } {
  const reach = size <= 40 ? 3 : 2 ** 31 - 1;
  const push = (): Call => ["push", random.int(-reach, reach)];
  const calls = [push()];
  if (shape === "worst") {
    while (calls.length < size / 2) calls.push(push());
    while (calls.length < size) calls.push(["push", -reach - 1], ["getMin"], ["pop"], ["getMin"]);
    return { calls: calls.slice(0, size) };
  }
  for (let height = 1; calls.length < size;) {
    const name = height === 0 ? "push" : random.pick(["push", "pop", "top", "getMin"]);
    calls.push(name === "push" ? push() : [name]);
    if (name === "push") height++;
    if (name === "pop") height--;
  }
  return { calls };
}
