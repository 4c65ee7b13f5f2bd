/** A tiny kata with everything that coaching needs: print twice the largest of N numbers. */
import { Desk } from "./harness.ts";

const FIXTURES = ["3\n1 5 2", "2\n-4 -9", "1\n-7", "3\n1 2 8", "2\n6 1", "4\n0 3 3 1"];

const FILES: Record<string, string> = {
  "README.md": "# Peak\n",
  "kata.json": JSON.stringify({
    signature: { input: "n: int, numbers: int[n]", returns: "long" },
    sizes: { brute: 10, secret: 300 },
  }),
  "solution.ts": "export const solution = (all: number[]) => 2 * Math.max(...all);",
  "generate.ts": `import { lines } from "@judge";
export const generate = ({ random, size }) => lines(size, random.ints(size, -50, 50));`,
  "validate.ts": `import { Reader } from "@judge";
export function validate({ input }) {
  const read = new Reader(input);
  const n = read.int("N", 1, 300);
  read.endLine();
  read.ints("a number", n, -50, 50);
  read.end();
}`,
  "wrong/starts-at-zero.ts": `// WA: The largest may be negative.
export const solution = (all: number[]) => 2 * Math.max(0, ...all);`,
  "wrong/skips-last.ts": `// WA: The last number is left out.
export const solution = (all: number[]) => 2 * Math.max(all[0], ...all.slice(0, -1));`,
};

/** A desk whose collection holds `peak`, with `changes` made to its files. `null` removes one. */
export function peakDesk(changes: Record<string, string | null> = {}) {
  const desk = new Desk({ katas: "katas" });
  for (const [name, content] of Object.entries({ ...FILES, ...changes })) {
    if (content !== null) desk.write({ [`katas/peak/${name}`]: content });
  }
  for (const [index, input] of FIXTURES.entries()) {
    const answer = 2 * Math.max(...input.split(/\s/).slice(1).map(Number));
    const stem = `katas/peak/fixtures/${index + 1}`;
    desk.write({ [`${stem}.in`]: `${input}\n`, [`${stem}.out`]: `${answer}\n` });
  }
  return desk;
}
