import { resolve } from "node:path";
import { harmless } from "../check/visible.ts";
import { bareReport } from "../cli/bare_report.ts";
import { chosenCase } from "../cli/chosen_case.ts";
import { defineCommand, JSON_FLAG } from "../cli/command.ts";
import { KataCode } from "../engine/kata_code.ts";
import { bareResult, type CaseResult, exitStatusOf, type Report } from "../engine/result.ts";
import type { Case } from "../kata/kata.ts";
import { print, printJson, remark } from "../report/output.ts";
import { scoreboardJson, scoreboardLines } from "../report/scoreboard.ts";
import { screenOf, verdictLines } from "../report/terminal.ts";
import { answerFilesIn } from "../scoring/answer_files.ts";
import { pairAnswers, type Pairing, scoreFile } from "../scoring/score_files.ts";
import { type Scoreboard, Scorekeeper, sumOf } from "../scoring/scoreboard.ts";
import { withShortPaths } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { isFolder, statOf } from "../support/files.ts";
import { shellWord } from "../support/shell_word.ts";
import { loadKata } from "../workspace/load_kata.ts";
import { selectCases } from "../workspace/select_cases.ts";

export const command = defineCommand({
  usage: "score KATA [ANSWER...]",
  about: "Scores answer files, or folders of them, and keeps the best per scenario.\n" +
    "A file is matched to its scenario by its name. With no file, shows your bests.",
  flags: {
    input: { value: "FILE", help: "score against this input" },
    case: { value: "NAME", help: "score against this scenario, whatever the files are called" },
    ...JSON_FLAG,
  },
  async run({ args, flags, context }) {
    const [query, ...answers] = args;
    const kata = await loadKata(query, context);
    if (!kata.grader.scorer) {
      throw new UserError(
        `${kata.name} has no scores. Judge an attempt: ${context.invocation} ${shellWord(query)}`,
      );
    }
    await using code = new KataCode(kata, context);
    const chosen = await chosenCase(code, { name: flags.case, input: flags.input });
    const scenarios = chosen ? [chosen] : selectCases(kata, { context });
    const paths = answers.map((path) => resolve(context.cwd, path));
    const pairings = await pair(paths, { code, scenarios, chosen });

    const keeper = new Scorekeeper(code);
    const given = (["case", "input"] as const)
      .flatMap((name) => flags[name] ? [`--${name}`, flags[name]] : []);
    const typed = `${context.invocation} score ${[query, ...given].map(shellWord).join(" ")}`;
    const results: CaseResult[] = [];
    for (const pairing of pairings) {
      if (context.signal.aborted) break;
      const command = `${typed} ${shellWord(withShortPaths(pairing.file, context))}`;
      results.push(await scoreFile(pairing, { code, keeper, command }));
    }
    const shown = new Map(
      [...scenarios, ...pairings.map(({ scenario }) => scenario)].map((each) => [each.name, each]),
    );
    const board = await keeper.board([...shown.values()], results);
    const report = reportOf(board, { results, answers });
    if (flags.json) printJson(scoreboardJson(report, board));
    else {
      const screen = screenOf(context);
      const overview = scoreboardLines(board, screen);
      print(...verdictLines({ ...report, cases: results }, { ...screen, overview }));
    }
    return exitStatusOf(report);
  },
});

async function pair(
  paths: string[],
  { code, scenarios, chosen }: { code: KataCode; scenarios: Case[]; chosen?: Case },
): Promise<Pairing[]> {
  const missing = paths.find((path) => !statOf(path));
  if (missing) throw new UserError(`${missing}: there is no such file or folder. Check the path.`);
  const files = (): string[] =>
    paths.flatMap((path) => isFolder(path) ? answerFilesIn(path) : [path]);
  const { pairings, skipped } = chosen
    ? { pairings: files().map((file) => ({ file, scenario: chosen })), skipped: [] }
    : await pairAnswers(paths, { scenarios, code });
  for (const message of skipped.slice(0, 10)) {
    remark(`skipped ${harmless(withShortPaths(message, code.context))}`);
  }
  if (skipped.length > 10) remark(`skipped ${skipped.length - 10} more`);
  if (paths.length > 0 && pairings.length === 0) {
    throw new UserError(`${paths[0]} holds no answer to score. Answers end in .out, .txt or .ans.`);
  }
  return pairings;
}

/** With no answers to score, the standing bests are the report's cases. */
function reportOf(
  { kata, rows }: Scoreboard,
  { results, answers }: { results: CaseResult[]; answers: string[] },
): Report {
  const standing = rows.map(({ name, best }) => ({
    ...bareResult({ name, group: name.split("/")[0] }, best ? "AC" : "SKIP"),
    score: best?.score ?? null,
  }));
  const isListing = answers.length === 0;
  const files = answers.length > 3 ? `${answers.length} answers` : answers.join(" ");
  const names = { kata: kata.name, candidate: isListing ? null : files };
  return {
    ...bareReport(isListing ? standing : results, names),
    ...isListing && { verdict: "AC" },
    score: sumOf(rows.map(({ result, best }) => isListing ? best?.score : result?.score)),
  };
}
