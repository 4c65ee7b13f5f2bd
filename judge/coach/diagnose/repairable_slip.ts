/** Where many answers are right, a slip shows in this: undoing it satisfies the kata's checker. */
import { contentOf } from "../../check/content.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import type { CaseResult } from "../../engine/result.ts";
import { encode } from "../../support/text.ts";
import { type Slip, tokensOf } from "./common_slip.ts";

const MOST_CHECKED = 8;
const FEWEST_CHECKED = 3;

/** -1 is left alone, since it usually says that there is no answer. */
const shifted = (by: bigint) => (output: string): string =>
  output.replace(/(?<!\S)\d+(?!\S)/g, (digits) => String(BigInt(digits) + by));

const REPAIRS: [Slip, (output: string) => string][] = [
  ["order", (output) => output.replace(/.+/g, (line) => tokensOf(line).reverse().join(" "))],
  ["order", (output) => output.trimEnd().split("\n").reverse().join("\n")],
  ["one-too-low", shifted(1n)],
  ["one-too-high", shifted(-1n)],
];

export async function repairableSlip(
  results: CaseResult[],
  code: KataCode,
): Promise<Slip | undefined> {
  const misses = results.flatMap(({ verdict, evidence }) => {
    const { input, expected, actual } = evidence?.texts ?? {};
    if (verdict !== "WA" || input === undefined || expected === undefined) return [];
    return actual === undefined ? [] : [{ input, expected, actual }];
  }).slice(0, MOST_CHECKED);
  if (misses.length < FEWEST_CHECKED) return undefined;
  const mendsAll = async (repair: (output: string) => string): Promise<boolean> => {
    for (const miss of misses) {
      const input = encode(miss.input);
      const [expected, actual] = [miss.expected, repair(miss.actual)].map(encode).map(contentOf);
      const { verdict } = await code.kata.grader.assess!({ input, expected, actual }, code);
      if (verdict !== "AC") return false;
    }
    return true;
  };
  for (const [slip, repair] of REPAIRS) if (await mendsAll(repair)) return slip;
}
