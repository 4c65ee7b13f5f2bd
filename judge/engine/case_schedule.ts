import type { Case } from "../kata/kata.ts";
import { onAbort } from "../support/context.ts";
import { defaultJobs } from "./limits.ts";
import { bareResult, type CaseResult, hasFailed } from "./result.ts";
import { TimeOuts } from "./time_outs.ts";
import type { CaseOptions, CaseOutcome, Trial } from "./trial.ts";

/** Evidence is kept for this many cases, so that memory stays flat however many fail. */
const KEPT_EVIDENCE = 40;
/** From this many cases on, a warm process saves more than it costs to start. */
const MANY_CASES = 6;

export interface ScheduleOptions extends CaseOptions {
  jobs?: number;
  failFast?: boolean;
  /** After two time-outs, skips cases at least as large, unless there are points to earn. */
  skipAfterTimeOuts?: boolean;
  /** Names of a few cases to run first, in this order. The report is still in case order. */
  first?: string[];
  /** Gets each result once it is settled, in the order they finish. */
  onResult?: (result: CaseResult) => void;
  /** Gets the first failure in case order, once all the cases before it are settled. */
  onFirstFailure?: (result: CaseResult) => void;
}

interface Entry {
  testCase: Case;
  /** Its place in the report, and in the running order. */
  place: number;
  turn: number;
  result?: CaseResult;
  /** Whether it is being cut short because of earlier time-outs. */
  isForegone?: boolean;
}

/** Decides which of a run's cases run, when, and how often. */
export class CaseSchedule {
  readonly #trial: Trial;
  readonly #options: ScheduleOptions;
  /** In case order. */
  readonly #entries: Entry[];
  readonly #outer: AbortSignal;
  readonly #timeOuts: TimeOuts | undefined;
  readonly #running = new Map<Entry, AbortController>();
  readonly #timedOut: Entry[] = [];
  /** Near misses, which have yet to be run again. */
  readonly #doubted: Entry[] = [];
  readonly #withEvidence: Entry[] = [];
  /** Turns after this one are not needed. Earlier ones still are, whatever order they finish in. */
  #lastTurn = Infinity;
  /** The place of the first failure that a process of its own has shown. */
  #confirmed = Infinity;
  /** How many places from the start are settled. */
  #settled = 0;

  constructor(trial: Trial, { cases, ...options }: ScheduleOptions & { cases: Case[] }) {
    const { kata, context } = trial.code;
    const { first = [], signal, skipAfterTimeOuts } = options;
    this.#trial = trial;
    this.#options = options;
    this.#entries = cases.map((testCase, place) => {
      const rank = first.indexOf(testCase.name);
      return { testCase, place, turn: rank < 0 ? first.length + place : rank };
    });
    this.#outer = signal ? AbortSignal.any([context.signal, signal]) : context.signal;
    const maySkip = skipAfterTimeOuts && !kata.points && !kata.grader.scorer;
    this.#timeOuts = maySkip ? new TimeOuts(trial.code) : undefined;
  }

  /** The results, in case order. */
  async run(): Promise<CaseResult[]> {
    using _listening = onAbort(this.#outer, () => this.#running.forEach((each) => each.abort()));
    for (let waiting = this.#entries.toSorted(byTurn); waiting.length > 0;) {
      waiting = await this.#runTogether(waiting);
      // A near miss is run again, alone, so that the judge's own parallel cases cannot cause it.
      for (const entry of this.#doubted.splice(0).sort(byTurn)) {
        if (this.#isNeeded(entry)) await this.#attempt(entry, true);
      }
    }
    const isScored = this.#trial.code.kata.grader.scorer !== undefined;
    return this.#entries.map(({ testCase, turn, result }) =>
      result && (turn <= this.#lastTurn || isScored) ? result : bareResult(testCase, "SKIP")
    );
  }

  /** Returns the cases that it put off, since they are skipped if the near misses stand. */
  async #runTogether(entries: Entry[]): Promise<Entry[]> {
    const { code: { kata }, limits } = this.#trial;
    const putOff: Entry[] = [];
    const jobs = this.#options.jobs ?? defaultJobs(limits.memoryMb);
    const length = Math.min(entries.length, kata.grader.maxJobs ?? Infinity, jobs);
    const queue = withLargestEarly(entries, length).values();
    const work = async (): Promise<void> => {
      try {
        for (const entry of queue) {
          if (!this.#isNeeded(entry)) continue;
          const mayWait = this.#doubted.length > 0 && await this.#isForetold(entry, this.#doubted);
          if (mayWait) putOff.push(entry);
          else await this.#attempt(entry, false);
        }
      } catch (error) {
        this.#stopAfter(-1);
        throw error;
      }
    };
    for (const worker of await Promise.allSettled(Array.from({ length }, work))) {
      if (worker.status === "rejected") throw worker.reason;
    }
    return putOff.sort(byTurn);
  }

  async #attempt(entry: Entry, isFinal: boolean): Promise<void> {
    const oneOfMany = !isFinal && (this.#options.oneOfMany ?? this.#entries.length >= MANY_CASES);
    const { result, doubtful } = await this.#judge(entry, oneOfMany);
    if (doubtful && !isFinal) return void this.#doubted.push(entry);
    this.#settle(entry, result);
    if (result.verdict !== "TLE" || !this.#timeOuts) return;
    this.#timedOut.push(entry);
    await Promise.all(this.#running.keys().map((other) => this.#cutShortIfForetold(other)));
  }

  async #judge(entry: Entry, oneOfMany: boolean): Promise<CaseOutcome> {
    const controller = new AbortController();
    this.#running.set(entry, controller);
    if (this.#timedOut.length > 0) await this.#cutShortIfForetold(entry);
    if (!this.#isNeeded(entry)) controller.abort();
    // Even a case that is skipped is read, since a fault in it would outrank the time-outs.
    const outcome = await this.#trial
      .judgeCase(entry.testCase, { ...this.#options, oneOfMany, signal: controller.signal })
      .finally(() => this.#running.delete(entry));
    // The failure that decides a run is never a shared process's word alone.
    const mayDecide = outcome.shared && hasFailed(outcome.result) && entry.place < this.#confirmed;
    return mayDecide ? await this.#judge(entry, false) : outcome;
  }

  #settle(entry: Entry, result: CaseResult): void {
    const { alwaysEvidence, failFast, onResult, onFirstFailure } = this.#options;
    const isSkipped = entry.isForegone && result.verdict === "SKIP" && !result.isBonus;
    entry.result = isSkipped ? { ...bareResult(result, "SKIP"), isForegone: true } : result;
    if (hasFailed(result)) this.#confirmed = Math.min(this.#confirmed, entry.place);
    if (result.evidence && !alwaysEvidence && this.#withEvidence.push(entry) > KEPT_EVIDENCE) {
      delete this.#withEvidence.sort(byTurn).pop()!.result!.evidence;
    }
    // A solver's other scenarios are worth finishing even if one of them is broken.
    const endsRun = result.verdict === "JE" && !this.#trial.code.kata.grader.scorer;
    // After one deadlock, every other case would be waited for in vain as well.
    if (endsRun || result.deadlocked || (failFast && hasFailed(result))) {
      this.#stopAfter(entry.turn);
    }
    for (; this.#entries[this.#settled]?.result; this.#settled++) {
      const next = this.#entries[this.#settled];
      if (next.place === this.#confirmed && this.#isNeeded(next)) onFirstFailure?.(next.result!);
    }
    if (result.verdict !== "SKIP") onResult?.(result);
  }

  /** Only a case that comes after a failure can be left out without changing the verdict. */
  async #isForetold({ testCase, place }: Entry, doubted: Entry[] = []): Promise<boolean> {
    if (!this.#timeOuts) return false;
    const isLater = place > this.#confirmed || doubted.some((other) => place > other.place);
    const timedOut = [...this.#timedOut, ...doubted].map((other) => other.testCase);
    return isLater && await this.#timeOuts.foretell(testCase, timedOut);
  }

  async #cutShortIfForetold(entry: Entry): Promise<void> {
    if (!await this.#isForetold(entry)) return;
    const graceMs = await this.#timeOuts!.graceMs(entry.testCase);
    const controller = this.#running.get(entry);
    entry.isForegone = true;
    if (graceMs === 0) controller?.abort();
    else Deno.unrefTimer(setTimeout(() => controller?.abort(), graceMs));
  }

  #isNeeded({ turn }: Entry): boolean {
    return turn <= this.#lastTurn && !this.#outer.aborted;
  }

  #stopAfter(turn: number): void {
    this.#lastTurn = Math.min(this.#lastTurn, turn);
    for (const [other, controller] of this.#running) if (other.turn > turn) controller.abort();
  }
}

/**
 * The largest generated case starts next after the first ones, or the run would end on it alone.
 * Among the first, its time-out would say nothing of the small cases, and so skip none.
 */
function withLargestEarly(entries: Entry[], jobs: number): Entry[] {
  const sizeOf = ({ testCase: { source } }: Entry): number =>
    source.kind === "generated" ? source.recipe.size : 0;
  const largest = entries.reduce((most, each) => sizeOf(each) > sizeOf(most) ? each : most);
  if (jobs < 2 || entries.indexOf(largest) < jobs) return entries;
  return entries.filter((each) => each !== largest).toSpliced(jobs, 0, largest);
}

function byTurn(a: Entry, b: Entry): number {
  return a.turn - b.turn;
}
