/** Recording an attempt, for the tests of tracing. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { recordTrace } from "../judge/coach/trace/record_trace.ts";
import { momentsOf, variablesIn } from "../judge/coach/trace/replay.ts";
import { valueText } from "../judge/coach/trace/value_text.ts";
import { inputOf } from "../judge/engine/case_data.ts";
import { KataCode } from "../judge/engine/kata_code.ts";
import { Trial } from "../judge/engine/trial.ts";
import { readContext } from "../judge/support/context.ts";
import { loadKata } from "../judge/workspace/load_kata.ts";
import { tinyDesk } from "./add_kata.ts";
import { FIXTURES, needing, ROOT, TINY_KATAS } from "./harness.ts";

export const withPython = (name) => needing(name, "python3");
export const shipped = (name) => join(ROOT, "katas", name);
export const fixture = (name) => ({
  [name]: Deno.readTextFileSync(join(FIXTURES, "traced", name)),
});

/** Traces the first of `files` on a kata's first case, which for `add` is `1 2`. */
export async function traced(
  files,
  { kata = join(TINY_KATAS, "add"), sandbox = false, plainly = false } = {},
) {
  using desk = tinyDesk();
  const context = { ...readContext(new AbortController().signal, desk.env), sandbox };
  await using code = new KataCode(await loadKata(kata, context), context);
  await using trial = await Trial.open(code, { file: desk.write(files) });
  const [first] = code.kata.cases;
  const trace = await recordTrace(trial, await inputOf(first, code));
  if (plainly) {
    const { result } = await trial.judgeCase(first, { alwaysEvidence: true });
    assert.equal(trace.output, result.evidence.texts.actual);
  }
  const moments = momentsOf(trace);
  return { ...trace, trace, moments, lines: moments.map(({ stack }) => stack.at(-1).line) };
}

export function textsAt(moment) {
  const variables = variablesIn(moment, moment.stack.at(-1));
  return Object.fromEntries(
    variables.map(([name, value]) => [name, valueText(value, { moment, width: 200 })]),
  );
}

export const lastIn = (moments, name) =>
  moments.findLast(({ stack }) => stack.at(-1).name === name);
