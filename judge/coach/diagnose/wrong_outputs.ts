import { join } from "node:path";
import { BuildFailure } from "../../build/build_failure.ts";
import { inputOf } from "../../engine/case_data.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import type { Verdict } from "../../engine/result.ts";
import { Trial } from "../../engine/trial.ts";
import type { Case } from "../../kata/kata.ts";
import { isCached, shelfOf, trimShelf } from "../../support/cache.ts";
import { ignoringErrors, KataError } from "../../support/errors.ts";
import { writeAtomically } from "../../support/files.ts";
import { sha256 } from "../../support/hash.ts";

/** Short, since the user is waiting, but long enough for the runner to use a warm process. */
const TIME_LIMIT_MS = 700;

/** A run as the cache holds it. It has no output if that is large, or if it ran into a limit. */
interface KnownRun {
  verdict: Verdict;
  output?: string;
}

/** What one wrong solution prints for each input. It is run once, and the cache answers after that. */
export class WrongOutputs implements AsyncDisposable {
  readonly #trial: Trial;
  readonly #shelf: string;
  readonly #path: string;
  readonly #known: Record<string, KnownRun>;
  #hasNews = false;

  static async open(file: string, code: KataCode): Promise<WrongOutputs> {
    const timeLimitMs = Math.ceil(TIME_LIMIT_MS * code.context.timeFactor);
    const trial = await Trial.open(code, { file, timeLimitMs });
    if (trial.built instanceof BuildFailure) throw new KataError(file, "it does not build.");
    return new WrongOutputs(trial, trial.built.fingerprint);
  }

  private constructor(trial: Trial, fingerprint: string) {
    this.#trial = trial;
    this.#shelf = shelfOf("mistakes", trial.code.context);
    this.#path = join(this.#shelf, `${fingerprint}.runs.json`);
    this.#known = readKnown(this.#path);
  }

  async on(testCase: Case): Promise<KnownRun> {
    const key = await sha256(await inputOf(testCase, this.#trial.code));
    if (key in this.#known) return this.#known[key];
    // Most wrong solutions are cleared by one run, for which a warm process would not pay.
    const oneOfMany = this.#hasNews;
    const { result: { verdict, evidence } } = await this.#trial
      .judgeCase(testCase, { alwaysEvidence: true, oneOfMany });
    if (verdict === "SKIP" || verdict === "JE") return { verdict };
    const output = /AC|WA|RE/.test(verdict) ? evidence?.texts.actual : undefined;
    this.#hasNews = true;
    return this.#known[key] = { verdict, output };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#trial[Symbol.asyncDispose]();
    if (!this.#hasNews) return;
    writeAtomically(this.#path, JSON.stringify(this.#known));
    trimShelf(this.#shelf);
  }
}

function readKnown(path: string): Record<string, KnownRun> {
  return { ...ignoringErrors(() => isCached(path) && JSON.parse(Deno.readTextFileSync(path))) };
}
