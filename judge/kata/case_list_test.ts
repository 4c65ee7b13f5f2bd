import { deepEqual, match, ok, throws } from "node:assert/strict";
import { Random } from "../library/random.ts";
import { KataError } from "../support/errors.ts";
import { listingOf, parseCaseList } from "./case_list.ts";

const PIECES = ["", " ", "1 2", "--- a/b", "---", "-----", "=>", "=> 1", "\\", "\\x", "é", "  x "];

const read = (text: string) =>
  parseCaseList(text, "f").map(({ name, source: { input, expected } }) => ({
    name,
    input,
    expected,
  }));

Deno.test("inputs and answers may have several lines, or none", () => {
  deepEqual(read("\n--- Sample/1\n2\n\na b\n\n=>\nx\n y\n\n---secret/2\n=>3\n--- secret/3\n\\\n"), [
    { name: "sample/1", input: "2\n\na b\n", expected: "x\n y\n" },
    { name: "secret/2", input: "", expected: "3\n" },
    { name: "secret/3", input: "\n", expected: undefined },
  ]);
});

Deno.test("any texts come back from a list as they were written", () => {
  const random = new Random(1);
  const text = () =>
    Array.from({ length: random.int(0, 4) }, () => `${random.pick(PIECES)}\n`).join("");
  for (let round = 0; round < 2000; round++) {
    const cases = Array.from({ length: random.int(0, 4) }, (_, at) => ({
      name: `secret/${at}`,
      input: text(),
      expected: random.int(0, 4) ? text() : undefined,
    }));
    deepEqual(read(cases.map(listingOf).join("\n".repeat(random.int(0, 2)))), cases);
  }
});

Deno.test("a faulty list is refused with its line and a fix", () => {
  const faults = [
    ["x = 1\n", /line 1: .* no heading/],
    ["\n---\n", /line 2: .* no name/],
    ["--- empty\n", /line 1: "empty" is not GROUP\/CASE/],
    ["--- a/b\n1\n=> 1\n2\n=> 2\n", /line 5: a\/b has its answer on line 3/],
    ["--- hard/b\n--- Hard/b\n", /line 2: hard\/b is also the name on line 1/],
  ] as const;
  for (const [text, message] of faults) throws(() => read(text), message);
  const random = new Random(2);
  for (let round = 0; round < 2000; round++) {
    const lines = Array.from({ length: random.int(1, 6) }, () => random.pick(PIECES));
    try {
      read(lines.join("\n"));
    } catch (error) {
      ok(error instanceof KataError);
      match(error.problem, new RegExp(`^line [1-${lines.length}]: .+\\. [A-Z].+\\.$`));
    }
  }
});
