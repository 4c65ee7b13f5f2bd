/** A call's case as the user would write it, with the first difference marked inside the value. */
import type { Content } from "../check/content.ts";
import type { Excerpt, ExcerptLine } from "../check/excerpt.ts";
import { harmless } from "../check/visible.ts";
import { type Grader, textOf } from "../graders/grader.ts";
import type { Kata } from "../kata/kata.ts";
import type { Call, Outcome } from "../process/program.ts";
import { type Contract, fieldsOf, resultTypeOf, type ValueType } from "../signature/contract.ts";
import { drawingOf } from "../signature/drawing.ts";
import { fitResult, isNothing } from "../signature/fit.ts";
import { notationAround, notationOf } from "../signature/notation.ts";
import type { Returned, Value } from "../signature/value.ts";
import { valueDifference } from "../signature/value_difference.ts";
import { counted, shortened } from "../support/text.ts";
import type { CaseResult, Evidence, Lack } from "./result.ts";

const WIDTH = 72;
/** A long argument is shown over this many lines. */
const ARGUMENT_LINES = 8;
const SHOWN_CALLS = 12;

interface Judged {
  call: Call;
  run: Outcome;
  expected: Content | undefined;
  result: CaseResult;
  grader: Grader;
  /** With it, the evidence keeps its values. */
  kata?: Kata;
}

export async function asCall(
  evidence: Evidence,
  { call, run, expected, result, grader, kata }: Judged,
): Promise<Evidence> {
  const [{ form }, values] = [call, await call.values()];
  const { contract } = form;
  const orNothing = (read: () => Returned | Promise<Returned>): Promise<Returned | undefined> =>
    Promise.try(read).catch(() => undefined);
  const wanted = expected && await orNothing(() => form.readResult(textOf(expected), values));
  const { returned } = run;
  const fitted = returned !== undefined && form.checksTypes
    ? await orNothing(() => fitResult(returned, { contract, values }))
    : undefined;
  const got = fitted === undefined ? returned : fitted;
  // Where code decides, a difference from one right answer means nothing.
  const isCompared = result.verdict === "WA" && !kata?.files.check &&
    (grader.comparison || contract.anyOrder || contract.kind === "design");
  const difference = isCompared && wanted !== undefined && got !== undefined
    ? valueDifference([wanted, contract.kind === "design" ? withoutVoid(got, wanted) : got], {
      ...contract,
      tolerance: grader.comparison?.tolerance,
    })
    : undefined;
  // The text's reason knows of tolerances and invisible characters, in brackets at its end.
  const remark = result.reason?.match(/^line \d+.* (\([^()]*\))$/)?.[1];
  const isPlain = difference?.expected?.length === 0 && !remark;
  const inWords = difference && !run.fault &&
    /^(line \d|at \[|call \d|expected |a line is missing)/.test(result.reason ?? "");
  const why = !inWords
    ? result.reason
    : isPlain
    ? null
    : `${difference.reason}${remark ? ` ${remark}` : ""}`;
  const known = {
    lack: lackOf(run, call),
    values: kata && { kata, form, args: values, wanted, got },
  };

  if (contract.kind === "design") {
    const [at, ...path] = difference?.expected ?? [];
    const replyOf = (replies: Returned | undefined): Excerpt =>
      at === undefined ? shown(replies) : shown((replies as Returned[])[at], { path });
    const input = callsExcerpt(values, { contract, last: at });
    return {
      ...evidence,
      input,
      expected: replyOf(wanted),
      actual: replyOf(got),
      call: { why: inWords ? `call ${at + 1} went wrong` : why, ...known },
    };
  }
  const type = resultTypeOf(contract);
  const fields = fieldsOf(contract);
  const named = fields.map(({ name }, at) => `${name} = ${notationOf(values[at])}`);
  const lines = named.join(", ").length <= WIDTH
    ? [named.join(", ")]
    : named.flatMap((text, at) => wrapped(text, values[at]));
  const drawn = fields.map(({ type }, at) => drawingOf(values[at], type)).filter((lines) =>
    lines.length > 0
  );
  return {
    ...evidence,
    input: excerptOf([
      ...lines,
      ...drawn.flatMap((lines, at) => [...at ? [""] : [], ...lines.map((line) => `  ${line}`)]),
    ]),
    expected: wanted === undefined
      ? evidence.expected
      : shown(wanted, { path: difference?.expected, type }),
    actual: shown(got, {
      path: difference?.actual,
      type: fitted === undefined && form.checksTypes ? undefined : type,
    }),
    call: { why, ...known },
  };
}

function lackOf({ returned, fault }: Outcome, { form }: Call): Lack | undefined {
  if (returned === undefined) return fault ? "broken" : "unfinished";
  if (isNothing(returned) && (fault || !form.checksTypes)) return "nothing";
  return fault && "misfit";
}

function withoutVoid(replies: Returned, wanted: Returned): Returned {
  return (replies as Returned[]).map((reply, at) =>
    (wanted as Returned[])[at] === null ? null : reply
  );
}

/** A design's calls, a line each, ending at the one numbered `last` from 0. */
export function callsExcerpt(
  values: Value[],
  { contract: { className }, last }: { contract: Contract; last?: number },
): Excerpt {
  const calls = values.at(-1) as Value[][];
  const end = last === undefined ? Math.min(calls.length, SHOWN_CALLS) : last + 1;
  const start = Math.max(0, end - SHOWN_CALLS);
  const lineOf = ([name, ...args]: Value[]): string =>
    shortened(`${name}(${args.map(notationOf).join(", ")})`, WIDTH);
  return excerptOf([
    lineOf([className, ...values.slice(0, -1)]),
    ...start > 0 ? [`… ${counted(start, "call")}`] : [],
    ...calls.slice(start, end).map(lineOf),
    ...last === undefined && end < calls.length ? [`… ${counted(calls.length - end, "call")}`] : [],
  ]);
}

function wrapped(text: string, value: Value): string[] {
  const lines = text.slice(0, WIDTH * (ARGUMENT_LINES + 1)).match(
    new RegExp(`.{1,${WIDTH}}(?: |$)|.{${WIDTH}}`, "g"),
  )!
    .map((line, at) => (at ? "  " : "") + line.trimEnd());
  if (lines.length <= ARGUMENT_LINES) return lines;
  const size = Array.isArray(value)
    ? counted(value.length, "item")
    : counted(String(value).length, "character");
  // A long word is wrapped to the line below its name.
  return [lines[0].endsWith("=") ? shortened(text, WIDTH) : lines[0], `  … ${size} in all`];
}

function shown(
  value: Returned | undefined,
  { path, type }: { path?: number[]; type?: ValueType } = {},
): Excerpt {
  if (value === undefined) return excerptOf([]);
  const [before, marked, after] = path
    ? notationAround(value, path)
    : [shortened(notationOf(value), WIDTH), "", ""];
  const isLong = path && before.length + marked.length + after.length > WIDTH - 8;
  const parts = isLong
    ? [
      before.length > 24 ? `…${before.slice(-24)}` : before,
      shortened(marked, 32),
      shortened(after, 16),
    ]
    : [before, marked, after];
  const [first, middle, last] = parts.map(harmless);
  const { lines } = excerptOf(type ? drawingOf(value, type).map((line) => `  ${line}`) : []);
  return {
    lines: [{ number: 1, before: first, marked: middle, after: last }, ...lines],
    more: false,
  };
}

function excerptOf(texts: string[]): Excerpt {
  const lineOf = (text: string, at: number): ExcerptLine => ({
    number: at + 1,
    before: harmless(text),
    marked: "",
    after: "",
  });
  return { lines: texts.map(lineOf), more: false };
}
