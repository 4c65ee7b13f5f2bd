import { deepEqual, equal, match } from "node:assert/strict";
import { Random } from "../library/random.ts";
import { parseSlips } from "./slips.ts";

const slipOf = (body: string, text: string) =>
  parseSlips(`--- slip\n${body}`, { file: "f", reference: { path: "/k/solution.ts", text } })[0];

Deno.test("a slip may delete, span lines, and hold any signs", () => {
  const body = "WA: One\n  sentence.\n\n- if (a) {\n- --b;\n+ $& ++b;\n+   c\n- [0]\n+";
  deepEqual(slipOf(body, "x[0];\nif (a) {\n    --b;\n}"), {
    name: "slip",
    line: 1,
    declaration: "WA: One sentence.",
    source: "x;\n$& ++b;\n  c\n}",
  });
});

Deno.test("an edit applies exactly when its old text occurs once", () => {
  const random = new Random(1);
  const word = (least: number, most: number) =>
    Array.from({ length: random.int(least, most) }, () => random.pick([..."a.$(-+"])).join("");
  for (let round = 0; round < 3000; round++) {
    const [text, old, fresh] = [word(1, 12), word(1, 2), word(0, 3)];
    const starts = [...text].flatMap((_, at) => text.startsWith(old, at) ? [at] : []);
    const { source, problem, line } = slipOf(`WA: S.\n- ${old}\n+ ${fresh}`, text);
    if (starts.length === 1 && old !== fresh) equal(source, text.split(old).join(fresh));
    else if (starts.length === 1) match(problem!, /leaves the reference as it is/);
    else {
      match(problem!, starts.length ? new RegExp(`occurs ${starts.length} times`) : /is not in/);
      equal(line, 3);
    }
  }
});

Deno.test("a faulty slip says where, and what to do", () => {
  const faults = [
    ["WA: S.", 1, /changes nothing/],
    ["WA: S.\n+ a", 3, /no part of an edit/],
    ["WA: S.\n- a\n+ x\nmore", 5, /no part of an edit/],
    ["WA: S.\n- a\n+ x\n- c", 5, /nothing replaces/],
    ["WA: S.\n- ab\n+ x\n- bc\n+ y", 5, /overlaps/],
  ] as const;
  for (const [body, line, message] of faults) {
    const slip = slipOf(body, "abc");
    equal(slip.line, line);
    match(slip.problem!, message);
  }
});
