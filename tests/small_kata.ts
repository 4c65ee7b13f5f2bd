/** A tiny kata, to be varied by the tests of `verify` and `all`. */
const PARTS = {
  "README.md": "# Sign\n\n```input\n5\n```\n\n```output\n1\n```\n",
  "kata.json": JSON.stringify({ signature: { input: "n: int", returns: "int" } }),
  "solution.ts": "export function solution(n: number) {\n  return n > 0 ? 1 : 0;\n}\n",
  "fixtures/sample/five.in": "5\n",
  "fixtures/sample/five.out": "1\n",
};

/** The files of `katas/NAME`, which tells whether a number is positive. `null` leaves one out. */
export function smallKata(name: string, changes: Record<string, string | null> = {}) {
  return Object.fromEntries(
    Object.entries({ ...PARTS, ...changes })
      .flatMap(([file, text]) => text === null ? [] : [[`katas/${name}/${file}`, text]]),
  );
}

export const GENERATOR = "export const generate = ({ random }) => `${random.int(-2, 2)}\\n`;";
