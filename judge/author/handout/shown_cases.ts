import { basename, dirname } from "node:path";
import { inputOf } from "../../engine/case_data.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import type { Case } from "../../kata/kata.ts";
import { decode, singleSpaced } from "../../support/text.ts";

const NAMED_SAMPLE = /\/((sample|example)[^/]*|in\d+)$/i;

/**
 * The cases that a solver may see. Where they lie loose in a folder, samples among the rest, those
 * are the ones that are named so or are in the statement, or failing that the first.
 */
export async function shownCases(
  code: KataCode,
  statement: string,
): Promise<{ cases: Case[]; isGuess: boolean }> {
  const { cases, files, submissions } = code.kata;
  const isLoose = ({ group, source }: Case): boolean =>
    source.kind === "files" && !submissions &&
    (/^fixtures$/i.test(basename(dirname(source.input))) ||
      (!files.solution && /^(cases|tests?)$/.test(group)));
  const declared = cases.filter((each) => each.group === "sample" && !isLoose(each));
  const loose = cases.filter(isLoose);
  const blocks = new Set(statement.split(/^```.*$/m).filter((_, at) => at % 2).map(singleSpaced));
  const shown = [...declared];
  for (const each of loose) {
    const isNamed = NAMED_SAMPLE.test(each.name);
    if (isNamed || blocks.has(singleSpaced(decode(await inputOf(each, code))))) shown.push(each);
  }
  const isGuess = shown.length === 0 && loose.length > 0;
  return { cases: isGuess ? loose.slice(0, 1) : shown, isGuess };
}
