import { deepEqual } from "node:assert/strict";
import { Random } from "../library/random.ts";
import { parseEditorial } from "./hints.ts";

Deno.test("an editorial without hints is all explanation", () => {
  const explanation = "# Why\n\n## Hints of doom\nSo.";
  deepEqual(parseEditorial(`${explanation}\n`), { hints: [], explanation });
  deepEqual(parseEditorial(""), { hints: [], explanation: null });
});

Deno.test("hints come back as written, however their headings are spelled", () => {
  const random = new Random(5);
  const headings = ["## Hint 1", "## HINT 2: think", "##  hint", "  ## Hint 3 ##  ", "## Hint4"];
  const bodies = [
    "Plain.",
    "Two\n\nparagraphs, and ### no heading.",
    "### Smaller heading\nText.",
    "```py\n## Hint 9\n## Explanation\n```",
    "````\n```\n## Inner\n````",
    "~~~\n## Hint 2\n~~~",
    "```inline``` is no fence.",
  ];
  for (let round = 0; round < 200; round++) {
    const hints = Array.from({ length: random.int(1, 4) }, () => random.pick(bodies));
    const explanation = `## Explanation\n${random.pick(bodies)}\n## Hint 7\nNot a hint.`;
    const written = hints.map((hint) => `${random.pick(headings)}\n\n${hint}\n`).join("\n");
    deepEqual(parseEditorial(`# Title\n\n${written}${explanation}\n`), { hints, explanation });
  }
});
