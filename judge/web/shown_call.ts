/** A call's arguments and results as figures, marked only where the kata's grader would object. */
import { tokensMatch } from "../check/tokens.ts";
import type { Evidence } from "../engine/result.ts";
import type { Kata } from "../kata/kata.ts";
import { type Contract, fieldsOf, namedValues, resultTypeOf } from "../signature/contract.ts";
import { type Drawn, figureOf, rangeOf } from "../signature/figure_of.ts";
import { fitResult, replyTypes } from "../signature/fit.ts";
import { lookOf, resultLook } from "../signature/looks.ts";
import { notationOf } from "../signature/notation.ts";
import { printResult } from "../signature/print_result.ts";
import { callText } from "../signature/typed_fields.ts";
import type { Returned, Value } from "../signature/value.ts";
import { isNear } from "../signature/value_difference.ts";
import { type Marks, type Sameness, valueMarks } from "../signature/value_marks.ts";
import { readPrinted } from "../signature/version_1_text.ts";
import { windowAround } from "../signature/window.ts";
import { ignoringErrors } from "../support/errors.ts";
import { shortened } from "../support/text.ts";
import type { ShownCall, ShownValue } from "./protocol.ts";

type Values = NonNullable<NonNullable<Evidence["call"]>["values"]>;

const [LONGEST_TEXT, LONGEST_LINE, SHOWN_CALLS] = [2 ** 14, 200, 8];
const MARKS = ["wanted", "wrong"] as const;

/** `undefined` where only the texts show what is wrong. */
export function shownCall(
  values: Values,
  { isWrong }: { isWrong: boolean },
): ShownCall | undefined {
  const { kata, form: { contract, isCustomary }, args, wanted, got } = values;
  const sides = [wanted, got].map((side) => typed(side, values));
  if (wanted !== undefined && sides[0] === undefined) return undefined;
  const sameness = samenessOf(kata, contract);
  const isCompared = isWrong && sameness && !sides.includes(undefined);
  const marks = isCompared ? valueMarks(sides as Value[], sameness) : undefined;
  if (isCompared && !marks) return undefined;

  const fields = fieldsOf(contract);
  const looks = fields.map((field) => lookOf(field, { contract, tags: kata.tags }));
  const known = sides[0] ?? sides[1];
  const look = known === undefined ? undefined : resultLook(known, { contract, looks, args });
  const range = rangeOf([...args, ...sides], [...looks, look, look]);
  const scope = namedValues(args, contract);
  const names = fields.flatMap(({ name, type }, at): [string, Value][] =>
    type.kind === "node" ? [[name, args[at]]] : []
  );
  const tree = fields.findIndex(({ type }) => type.kind === "tree");
  const common = {
    form: isCustomary || !kata.signature ? "customary" as const : "solution" as const,
    arguments: fields.map(({ name, type }, at) => ({
      name,
      ...shownValue(args[at], {
        type,
        look: looks[at],
        range,
        scope,
        names: at === tree ? names : undefined,
        cycle: at === 0 && contract.cycle ? scope[contract.cycle] as number : undefined,
      }),
    })),
    leeway: !sameness
      ? "one of many" as const
      : sameness.anyOrder
      ? "any order" as const
      : undefined,
  };
  if (contract.kind === "design") return { ...common, calls: shownCalls(sides, { values, marks }) };
  const [expected, actual] = sides.map((value, side) =>
    value === undefined ? undefined : shownValue(value, {
      type: resultTypeOf(contract)!,
      look,
      range,
      marks: marks?.[side],
      mark: MARKS[side],
      other: marks && sides[1 - side],
    })
  );
  return {
    ...common,
    expected,
    actual: actual ?? (got === undefined ? got : misfit(got, isWrong)),
  };
}

/** A result as a value of its type, if it is one. In version 1 its text must say the same. */
function typed(result: Returned | undefined, { kata, form, args }: Values): Value | undefined {
  if (result === undefined) return undefined;
  const value = ignoringErrors(() => fitResult(result, { contract: form.contract, values: args }));
  if (value === undefined || form.checksTypes) return value;
  const { returns } = kata.signature!;
  const printed = readPrinted(printResult(result, returns).text, returns);
  return notationOf(printed) === notationOf(value) ? value : undefined;
}

/** `undefined` where code decides, or a freedom of the text's that values cannot express. */
function samenessOf({ files, grader, signature }: Kata, contract: Contract): Sameness | undefined {
  const { comparison = { mode: "tokens", ignoreCase: false } } = grader;
  const { mode, tolerance = 0, ignoreCase } = comparison;
  if (files.check) return undefined;
  const anyOrder = contract.anyOrder ?? 0;
  if (!signature) return { anyOrder, isSame: (a, b) => isNear(a, b, tolerance) };
  if (mode === "unordered" || (anyOrder && (tolerance || ignoreCase))) return undefined;
  const wordsOf = (value: Value): string[] => String(value).trim().split(/[ \t\n]+/);
  return {
    anyOrder,
    isSame(a, b) {
      const [wanted, given] = [wordsOf(a), wordsOf(b)];
      return wanted.length === given.length &&
        wanted.every((word, at) => tokensMatch(word, given[at], comparison));
    },
  };
}

function shownValue(value: Value, drawn: Drawn): ShownValue {
  return { figure: figureOf(value, drawn), text: shortened(notationOf(value), LONGEST_TEXT) };
}

function misfit(got: Returned, isWrong: boolean): ShownValue {
  const text = shortened(notationOf(got), LONGEST_TEXT);
  const mark = isWrong ? "wrong" : undefined;
  return { figure: { kind: "scalar", text: shortened(text, LONGEST_LINE), mark }, text };
}

/** The calls that lead up to the first wrong reply. */
function shownCalls(
  sides: (Value | undefined)[],
  { values: { form: { contract }, args }, marks }: { values: Values; marks?: Marks[] },
): ShownCall["calls"] {
  const calls = args.at(-1) as Value[][];
  const types = replyTypes(contract, args);
  const at = marks && marks[0].focus! - Math.floor(SHOWN_CALLS / 2) + 1;
  const { before, end, after } = windowAround(calls.length, { at, most: SHOWN_CALLS });
  const rows = calls.slice(before, end).map((call, row) => {
    const [number, type] = [before + row, types[before + row]];
    const [expected, actual] = sides.map((replies, side) =>
      type && replies
        ? figureOf((replies as Value[])[number], {
          type,
          marks: marks?.[side].items?.get(number),
          mark: MARKS[side],
          isInner: true,
        })
        : undefined
    );
    return { text: shortened(callText(call), LONGEST_LINE), expected, actual };
  });
  return { rows, before, after };
}
