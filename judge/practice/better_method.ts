/**
 * Some naive methods pass within the limits. This times a model on the case that an accepted attempt
 * was slowest on, now and on this machine, and says so if the gap is more than a language's or a
 * careless constant's. Times are net of start-up, which the attempt's quickest case stands for.
 */
import { type CaseResult, type Report, timeOf } from "../engine/result.ts";
import { Trial } from "../engine/trial.ts";
import type { Case } from "../kata/kata.ts";
import type { Language } from "../languages/language.ts";
import { loadLanguages } from "../languages/language_table.ts";
import { UserError } from "../support/errors.ts";
import { duration } from "../support/units.ts";
import { type Model, modelsOf } from "./models.ts";

/** Memoised recursion can take ten times what a table does, and is no worse a method. */
const FAR_SLOWER = 25;
/** A language with this time factor is interpreted, and only another such can be its measure. */
const INTERPRETED = 3;
/** A model's time counts as at least this, which leaves a runtime room to warm up. */
const LEAST_MS = 4;
/** An attempt's time below this may be a hiccup, and is measured again. */
const CERTAIN_MS = 1000;

export interface Extremes {
  quickest: CaseResult;
  slowest: CaseResult;
}

export async function betterMethod(
  { language }: Report,
  { trial, cases, quickest, slowest, signal }: Extremes & {
    trial: Trial;
    cases: Case[];
    signal?: AbortSignal;
  },
): Promise<string | null> {
  const { code } = trial;
  const model = language && yardstick(language, modelsOf(code.kata, loadLanguages(code.context)));
  if (!model) return null;
  const timeOn = async (runner: Trial, { name }: CaseResult): Promise<number> => {
    const { result } = await runner.judgeCase(cases.find((each) => each.name === name)!, {
      signal,
    });
    return result.verdict === "AC" ? timeOf(result) : NaN;
  };
  const handicap = model.language!.id === language.id ? 1 : language.timeFactor;
  const ratio = FAR_SLOWER * handicap;
  try {
    let netMs = timeOf(slowest) - timeOf(quickest);
    await using unhurried = await Trial.open(code, { file: model.path, signal });
    const startMs = await timeOn(unhurried, quickest);
    if (Number.isNaN(startMs)) return null;
    // The model is stopped as soon as it cannot be far quicker, so a good attempt waits little.
    const timeLimitMs = Math.ceil(startMs + netMs / ratio);
    await using hurried = await Trial.open(code, { file: model.path, timeLimitMs, signal });
    const modelMs = await timeOn(hurried, slowest);
    if (Number.isNaN(modelMs)) return null;
    if (netMs < CERTAIN_MS || slowest.cpuMs === null) {
      netMs = Math.min(netMs, await timeOn(trial, slowest) - await timeOn(trial, quickest));
    }
    if (!(netMs >= ratio * Math.max(modelMs - startMs, LEAST_MS * handicap))) return null;
    const isWaiting = code.kata.cases.some(({ group }) => group === "hard") &&
      !cases.some(({ group }) => group === "hard");
    // A memo with strings for keys is this much slower too, and time cannot tell the two apart.
    return "It passes, but a better method exists, or a much leaner form of yours. " +
      `On ${slowest.name} you take ${duration(timeOf(slowest))}, and the ` +
      `${model.language!.name} model takes ${duration(modelMs)}.` +
      (isWaiting ? " Add --hard to run the larger cases that ask for it." : "");
  } catch (error) {
    // Advice must not cost a verdict.
    if (error instanceof UserError || signal?.aborted || code.context.signal.aborted) return null;
    throw error;
  }
}

/** A model that needs no build, in `language` or in one of its class of speed. */
function yardstick(language: Language, models: Model[]): Model | undefined {
  // Nothing is known of the speed of a language that the user has added.
  if (!language.abilities) return undefined;
  const isInterpreted = ({ timeFactor }: Language): boolean => timeFactor >= INTERPRETED;
  const fair = models.filter(({ language: other }) =>
    other && !other.build && isInterpreted(other) === isInterpreted(language)
  );
  return fair.find((model) => model.language!.id === language.id) ?? fair[0];
}
