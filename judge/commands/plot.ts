import { resolve } from "node:path";
import { harmless } from "../check/visible.ts";
import { chosenCase } from "../cli/chosen_case.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { inputOf } from "../engine/case_data.ts";
import { KataCode } from "../engine/kata_code.ts";
import { OUTPUT_LIMIT_BYTES } from "../process/watchdog.ts";
import { print, printJson } from "../report/output.ts";
import { pairAnswers } from "../scoring/score_files.ts";
import { shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { isFile, readText, statOf, writeAtomically, writeNew } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";
import { decode } from "../support/text.ts";
import { BestAnswers } from "../workspace/best_answers.ts";
import { loadKata } from "../workspace/load_kata.ts";
import { selectCases } from "../workspace/select_cases.ts";

export const command = defineCommand({
  usage: "plot KATA [CASE] --out FILE.svg",
  about: "Draws a case as SVG, by default the first. It replaces no file but an earlier plot.",
  flags: {
    input: { value: "FILE", help: "draw this input" },
    answer: { value: "FILE", help: "draw this answer too" },
    best: { help: "draw your best answer too" },
    out: { value: "FILE.svg", help: "where the picture goes" },
    ...JSON_FLAG,
  },
  async run({ args: [query, name], flags, context }) {
    const kata = await loadKata(query, context);
    if (!kata.files.view) {
      throw new UserError(`${kata.name} has no view.ts, so it cannot be drawn.`);
    }
    if (!flags.out) throw new UserError("Say where the picture goes: add --out FILE.svg");
    if (/\.(png|jpe?g|gif|webp|pdf)$/i.test(flags.out)) {
      throw new UserError(`${flags.out}: plot draws SVG only. End the name in .svg.`);
    }
    if (flags.best && (flags.answer || !kata.grader.scorer)) {
      throw new UserError(
        "--best is for a scored kata, and takes the place of --answer. Leave one out.",
      );
    }
    await using code = new KataCode(kata, context);
    let answerFile = flags.answer && resolve(context.cwd, flags.answer);
    let drawn = await chosenCase(code, { name, input: flags.input });
    if (!drawn) {
      const scenarios = selectCases(kata, { context });
      drawn = answerFile && isFile(answerFile) && kata.grader.scorer && scenarios.length > 1
        ? (await pairAnswers([answerFile], { scenarios, code })).pairings[0].scenario
        : scenarios[0];
    }
    const input = await inputOf(drawn, code);
    if (flags.best) {
      answerFile = (await new BestAnswers(code).standing(input))?.file;
      if (!answerFile) {
        throw new UserError(`You have no answer for ${drawn.name} yet. Leave out --best.`);
      }
    }
    const answer = answerFile && readText(answerFile, OUTPUT_LIMIT_BYTES);
    const out = resolve(context.cwd, flags.out);
    await savePlot(out, await code.view({ input: decode(input), answer }));
    if (flags.json) printJson({ kata: kata.name, case: drawn.name, path: shownPath(out, context) });
    else print(harmless(`Drew ${drawn.name} in ${shownPath(out, context)}`));
  },
});

/** A plot ends with its own hash, which tells an untouched one from a file of the user's. */
async function savePlot(path: string, picture: string): Promise<void> {
  const sealed = async (text: string): Promise<string> =>
    `${text}<!-- plot ${(await sha256(text)).slice(0, 16)} -->\n`;
  if (!statOf(path) && writeNew(path, await sealed(picture))) return;
  const earlier = isFile(path) ? readText(path) : "";
  if (earlier !== await sealed(earlier.slice(0, earlier.lastIndexOf("<!-- plot ")))) {
    throw new UserError(`${path} exists, and is not an untouched plot. Choose another --out.`);
  }
  writeAtomically(path, await sealed(picture));
}
