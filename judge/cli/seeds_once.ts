/** `--seeds N`: a solver on generated scenarios, beside the user's best on each. */
import { join, resolve } from "node:path";
import { harmless } from "../check/visible.ts";
import { judgeCases } from "../engine/judge_cases.ts";
import type { KataCode } from "../engine/kata_code.ts";
import type { Report } from "../engine/result.ts";
import { Trial } from "../engine/trial.ts";
import type { Case } from "../kata/kata.ts";
import { reportJson } from "../report/json.ts";
import { writeJunit } from "../report/junit.ts";
import { print, printJson } from "../report/output.ts";
import { Progress } from "../report/progress.ts";
import { seedLines } from "../report/seed_lines.ts";
import { indented, paragraphs, wrap } from "../report/table.ts";
import { screenOf, verdictLines } from "../report/terminal.ts";
import { compareSeeds, type SeedComparison, type SeedRun } from "../scoring/compare_seeds.ts";
import { shortName } from "../scoring/scoreboard.ts";
import { seedCase } from "../scoring/seed_case.ts";
import { shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { entriesOf, writeNew } from "../support/files.ts";
import { counted } from "../support/text.ts";
import { BestAnswers, shortHashOf } from "../workspace/best_answers.ts";
import { solverOrigin } from "../workspace/solver_origin.ts";
import { candidateOrReference, commandLine, type JudgeCall } from "./judging_flags.ts";

interface Seeded extends Omit<SeedRun, "result"> {
  scenario: Case;
  /** Whether its only kept answers are to another input. */
  hasChanged: boolean;
  inputFile?: string;
}

export async function seedsOnce(
  code: KataCode,
  { call, count }: { call: JudgeCall; count: number },
): Promise<Report> {
  const { kata, context } = code;
  const { json, junit, jobs, verbose, case: chosen, "fail-fast": failFast } = call.flags;
  const seeds = seedsOf(code, { call, count });
  const store = new BestAnswers(code, join(context.workspace, kata.name, "seeds"));
  const { candidate, reference } = candidateOrReference(kata, call);
  const again = (...words: string[]): string =>
    commandLine(call, ["--seeds", String(count), ...words]);

  using progress = new Progress("preparing");
  await using trial = await Trial.open(code, candidate);
  const origin = solverOrigin(trial, { store, command: again() });
  const seeded = await prepare(seeds, { code, store, savesInputs: chosen !== undefined });
  progress.count(seeds.length);
  const report = await judgeCases(trial, {
    cases: seeded.map(({ scenario }) => scenario),
    reference,
    jobs,
    failFast,
    onStderr: chosen && ((bytes, scenario) => progress.log(shortName(scenario), bytes)),
    onAnswer: reference ? undefined : async (answer) => void await store.offer(answer, origin),
    onResult(result) {
      progress.endLog(shortName(result));
      progress.count(seeds.length, result);
    },
  });
  progress[Symbol.dispose]();

  const runs = seeded
    .map(({ seed, shape, previousBest }, at) => ({
      seed,
      shape,
      previousBest,
      result: report.cases[at],
    }));
  const comparison = compareSeeds(runs, kata);
  const changed = seeded.filter(({ hasChanged }) => hasChanged).length;
  if (junit) writeJunit(resolve(context.cwd, junit), [report]);
  if (json) printJson({ ...reportJson(report), seeds: { ...comparison, changed } });
  else {
    const screen = screenOf(context);
    const rerun = (name: string): string => again("--case", name);
    const [worst] = comparison.worst;
    const notes = notesOn(comparison, {
      changed,
      reference,
      folder: shownPath(store.folder, context),
    });
    const overview = indented(paragraphs([
      seedLines(comparison, { ...screen, everySeed: verbose || chosen !== undefined }),
      notes.flatMap((note) => wrap(harmless(note), screen.width - 4)),
      seeded.flatMap(({ inputFile }) =>
        inputFile ? harmless(`Input:  ${shownPath(inputFile, context)}`) : []
      ),
      worst && !chosen && report.verdict === "AC"
        ? [`Run only the worst:  ${screen.paint("cyan", harmless(rerun(`seed/${worst}`)))}`]
        : [],
    ]));
    print(...verdictLines(report, { ...screen, overview, rerun }));
  }
  return report;
}

function seedsOf(
  { kata }: KataCode,
  { call: { flags }, count }: { call: JudgeCall; count: number },
): number[] {
  if (!kata.grader.scorer) {
    throw new UserError(
      `${kata.name} has no scores for --seeds to compare. For random inputs, use stress.`,
    );
  }
  if (!kata.files.generate) {
    throw new UserError(
      `${kata.name} has no generate.ts for --seeds. See docs/kata-format.md to add one.`,
    );
  }
  const clash = (["watch", "input", "cases", "hard"] as const).find((name) => flags[name]);
  if (clash) throw new UserError(`--seeds cannot be used with --${clash}. Leave one out.`);
  const chosen = flags.case?.map((name) => {
    const seed = Number(name.match(/^(?:seed\/)?(\d+)$/)?.[1]);
    if (seed >= 1 && seed <= count) return seed;
    throw new UserError(
      `There is no seed called "${name}". With --seeds, --case takes 1 to ${count}.`,
    );
  });
  return chosen ? [...new Set(chosen)] : Array.from({ length: count }, (_, at) => at + 1);
}

async function prepare(
  seeds: number[],
  { code, store, savesInputs }: { code: KataCode; store: BestAnswers; savesInputs: boolean },
): Promise<Seeded[]> {
  const kept = entriesOf(store.folder).map(({ name }) => name).filter((name) =>
    name.endsWith(".out")
  );
  const seeded: Seeded[] = [];
  for (const seed of seeds) {
    code.context.signal.throwIfAborted();
    const { scenario, shape, input } = await seedCase(seed, code);
    const key = await shortHashOf(input);
    const previousBest = (await store.standing(input))?.score ?? null;
    const hasChanged = kept.some((name) => name.startsWith(`${seed}.`)) &&
      !kept.some((name) => name.endsWith(`.${key}.out`));
    const inputFile = savesInputs ? join(store.folder, `${seed}.${key}.in`) : undefined;
    if (inputFile) writeNew(inputFile, input);
    seeded.push({ seed, shape, scenario, previousBest, hasChanged, inputFile });
  }
  return seeded;
}

function notesOn(
  comparison: SeedComparison,
  { changed, reference, folder }: { changed: number; reference: boolean; folder: string },
): string[] {
  const unrated = comparison.rows
    .filter(({ previousBest, relative }) => previousBest !== null && relative === null).length;
  return [
    changed > 0 &&
    `The generator now makes another scenario from ${
      counted(changed, "seed")
    }, so your earlier bests there do not count.`,
    unrated > 0 &&
    `The mean relative score leaves out ${
      counted(unrated, "seed")
    } where a score of 0 or less gives no ratio.`,
    reference
      ? "The reference's answers are not kept as yours."
      : comparison.new > 0 && `The next run is compared with the best answers, in ${folder}/`,
  ].filter((note) => typeof note === "string");
}
