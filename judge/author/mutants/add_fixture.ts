import { join } from "node:path";
import type { KataCode } from "../../engine/kata_code.ts";
import { appendCase, readCaseList } from "../../kata/case_list.ts";
import { type Contract, fieldsOf } from "../../signature/contract.ts";
import { notationOf } from "../../signature/notation.ts";
import { readCase, readResult } from "../../signature/text_form.ts";
import type { Value } from "../../signature/value.ts";
import { statOf, writeNew } from "../../support/files.ts";
import { decode, encode } from "../../support/text.ts";
import type { Place } from "../findings.ts";

interface Texts {
  input: string;
  expected: string;
}

/** A longer case would bury the others in `cases.txt`. */
const LONGEST_LISTED = 4096;

/** Saves an input with the reference's answer, as `name` or else with a number after that. */
export async function addFixture(
  input: string,
  { name, code }: { name: string; code: KataCode },
): Promise<Place> {
  const { folder, files: { caseList }, signature, contract, cases } = code.kata;
  const texts = { input, expected: decode(await code.answer(encode(input))) };
  const taken = [...cases, ...caseList ? readCaseList(caseList) : []].map((each) => each.name);
  const pathOf = (free: string): string => join(folder, "fixtures", free);
  const isTaken = (wanted: string): boolean =>
    taken.includes(wanted) || [".in", ".out", ".ans"].some((end) => statOf(pathOf(wanted) + end));
  let free = name;
  for (let copy = 2; isTaken(free); copy++) free = `${name}-${copy}`;
  if (caseList && input.length + texts.expected.length <= LONGEST_LISTED) {
    const listed = contract && !signature ? inNotation(texts, contract) : texts;
    return { file: caseList, line: appendCase(caseList, { name: free, ...listed }) };
  }
  writeNew(`${pathOf(free)}.in`, input);
  writeNew(`${pathOf(free)}.out`, texts.expected);
  return `${pathOf(free)}.in`;
}

function inNotation({ input, expected }: Texts, contract: Contract): Texts {
  const values = readCase(input, contract);
  const result = readResult(expected, { contract, values });
  if (contract.kind !== "design") {
    const named = fieldsOf(contract).map(({ name }, at) => `${name} = ${notationOf(values[at])}`);
    return { input: named.join(", "), expected: notationOf(result) };
  }
  const calls = [[contract.className, ...values.slice(0, -1)], ...values.at(-1) as Value[][]];
  const lists = [calls.map(([name]) => name), calls.map(([, ...args]) => args)];
  return {
    input: lists.map(notationOf).join("\n"),
    expected: notationOf([null, ...result as Value[]]),
  };
}
