import { Night } from "./night.ts";
import { startOfNight, type Stop, stopsUpTo } from "./stop.ts";
import { strategiesFor } from "./strategies.ts";
import type { Strategy, World } from "./world.ts";

/** Shares of the whole search time, for one run. */
const TRIAL_SHARE = 0.04;
const FULL_RUN_SHARE = 0.17;
const REPLAN_SHARE = 0.17;
/** A shorter trial says more about luck than about its strategy. */
const SHORTEST_TRIAL_MS = 170;
/** A plan of this many trips averages its luck out, and gains more from width than from retries. */
const MANY_TRIPS = 200;

type Report = (step: string, plan: Stop) => void;

/** Shares the time out: short trials of each strategy, full runs of the best, then new endings. */
export class Planner {
  readonly #world: World;
  readonly #deadline: number;
  readonly #totalMs: number;
  readonly #report: Report;
  #best = startOfNight();

  constructor(world: World, { deadline, report }: { deadline: number; report: Report }) {
    this.#world = world;
    this.#deadline = deadline;
    this.#totalMs = deadline - performance.now();
    this.#report = report;
  }

  /** The last stop of the best plan found by the deadline. */
  plan(): Stop {
    let contenders = strategiesFor(this.#world);
    const trialMs = Math.max(SHORTEST_TRIAL_MS, TRIAL_SHARE * this.#totalMs);
    const trials = Math.floor(this.#totalMs / 3 / trialMs);
    const hasTrials = trials >= 2;
    if (hasTrials) {
      // The first trial also has to warm the engine up.
      const ms = (place: number): number => place === 0 ? 2 * trialMs : trialMs;
      contenders = this.#race(contenders.slice(0, trials), { round: "trial", ms });
    }
    const isOneRun = !hasTrials || this.#hasManyTrips();
    contenders = this.#race(contenders.slice(0, isOneRun ? 1 : 2), {
      round: "full run",
      ms: () => (isOneRun ? 1 : FULL_RUN_SHARE) * this.#totalMs,
    });
    if (this.#isDone()) return this.#best;
    this.#replanEndings(contenders);
    this.#report("after trying other endings", this.#best);
    return this.#best;
  }

  /** Plans the night by each strategy. Returns those that did about as well as any, best first. */
  #race(
    strategies: Strategy[],
    { round, ms }: { round: string; ms(place: number): number },
  ): Strategy[] {
    const results: { strategy: Strategy; score: number }[] = [];
    for (const [place, strategy] of strategies.entries()) {
      if (this.#isDone()) break;
      const plan = this.#run(round === "trial" ? strategy : this.#informed(strategy), {
        ms: ms(place),
      });
      const { style, oneWay, band } = strategy;
      const trips = oneWay ? "one trip" : "round trips";
      this.#report(`${round} of ${trips}, ${style.name}, loads up to ${band.maxWeight}`, plan);
      results.push({ strategy, score: plan.score });
    }
    results.sort((a, b) => b.score - a.score);
    return results.filter(({ score }) => score >= 0.85 * results[0].score)
      .map(({ strategy }) => strategy);
  }

  /** Keeps ever more of the best plan, and tries to beat the rest of it. */
  #replanEndings(contenders: Strategy[]): void {
    const { random } = this.#world;
    const started = performance.now();
    while (!this.#isDone()) {
      const strategy = this.#informed(random.chance(0.6) ? contenders[0] : random.pick(contenders));
      const stops = stopsUpTo(this.#best);
      const cuts = strategy.oneWay && stops.length > 1
        ? stops.slice(0, -1)
        : stops.filter((stop) => stop.takeoff === stop).map((stop) => stop.previous ?? stop);
      const progress = (performance.now() - started) / (this.#deadline - started);
      const kept = Math.max(0, Math.min(0.99, 0.9 * progress + 0.3 * random.float() - 0.1));
      // Late in the night, fewer of the gifts that are left can be sure of delivery.
      const sureShare = random.chance(kept) ? 0 : strategy.sureShare;
      this.#run({ ...strategy, sureShare }, {
        from: cuts[Math.floor(kept * cuts.length)],
        ms: REPLAN_SHARE * (1 - kept) * this.#totalMs,
      });
    }
  }

  /** The strategy, with what the best plan so far says about how many children can be served. */
  #informed(strategy: Strategy): Strategy {
    const { score, time } = this.#best;
    if (strategy.oneWay || time < 0.9 * this.#world.duration) return strategy;
    return { ...strategy, sureShare: (score / this.#world.total) ** 2 };
  }

  /** A trial may have been cut short, so its trips are counted as if they filled the night. */
  #hasManyTrips(): boolean {
    const trips = new Set(stopsUpTo(this.#best).map((stop) => stop.takeoff)).size;
    return trips > 10 && trips * this.#world.duration / this.#best.time > MANY_TRIPS;
  }

  #run(strategy: Strategy, { from = startOfNight(), ms }: { from?: Stop; ms: number }): Stop {
    const now = performance.now();
    // A night cut short loses its last trips, so each may overrun its target.
    const budget = {
      target: now + Math.min(ms, 0.93 * (this.#deadline - now)),
      deadline: Math.min(now + 1.5 * ms + 20, this.#deadline),
    };
    const plan = new Night(this.#world, { from, strategy, budget }).plan();
    if (plan.score > this.#best.score) this.#best = plan;
    return plan;
  }

  #isDone(): boolean {
    return this.#best.score === this.#world.total || performance.now() >= this.#deadline;
  }
}
