import type { Action } from "../rules/action.ts";
import type { Gift, Scenario } from "../rules/scenario.ts";
import { actionsUpTo } from "./actions.ts";
import { Night } from "./night.ts";
import { startOfNight, type Stop, stopsUpTo } from "./stop.ts";
import { strategiesFor } from "./strategies.ts";
import { type Strategy, type World, worldOf } from "./world.ts";

export interface SolveOptions {
  /** When to stop searching, on the clock of `performance.now()`. */
  readonly deadline: number;
  log(message: string): void;
}

/** Shares of the whole search time. */
const TRIAL_SHARE = 0.05;
const FULL_RUN_SHARE = 0.25;
const REPLAN_SHARE = 0.12;
/** A shorter trial says more about luck than about its strategy. */
const SHORTEST_TRIAL_MS = 200;
/** A plan of this many trips averages its luck out, and gains more from width than from retries. */
const MANY_TRIPS = 200;

/** The best plan that can be found by the deadline. */
export function solve(scenario: Scenario, { deadline, log }: SolveOptions): Action[] {
  const isAtBase = ({ c, r }: Gift): boolean => c * c + r * r <= scenario.range ** 2;
  const atBase = scenario.gifts.filter(isAtBase);
  const handOvers = atBase.flatMap(({ name }): Action[] => [
    { kind: "LoadGift", name },
    { kind: "DeliverGift", name },
  ]);
  const world = worldOf({ ...scenario, gifts: scenario.gifts.filter((gift) => !isAtBase(gift)) });
  if (world.total === 0) return handOvers;
  const head = atBase.reduce((sum, gift) => sum + gift.score, 0);
  const report = (step: string, { score }: Stop): void => log(`${head + score} points: ${step}`);
  const best = new Planner(world, { deadline, report }).plan();
  return [...handOvers, ...actionsUpTo(best, world.children.gifts)];
}

/** Shares the time out: short trials of each strategy, a full run of the best, then new endings. */
class Planner {
  readonly #world: World;
  readonly #deadline: number;
  readonly #totalMs: number;
  readonly #report: (step: string, plan: Stop) => void;
  #best = startOfNight();

  constructor(
    world: World,
    { deadline, report }: { deadline: number; report: (step: string, plan: Stop) => void },
  ) {
    this.#world = world;
    this.#deadline = deadline;
    this.#totalMs = deadline - performance.now();
    this.#report = report;
  }

  plan(): Stop {
    const contenders = this.#holdTrials();
    if (this.#isDone()) return this.#best;
    const trips = new Set(stopsUpTo(this.#best).map((stop) => stop.takeoff)).size;
    const share = trips === 1 && this.#best.score === 0 || trips > MANY_TRIPS ? 1 : FULL_RUN_SHARE;
    const strategy = this.#informed(contenders[0]);
    this.#report("full run", this.#run(strategy, { ms: share * this.#totalMs }));
    if (this.#isDone()) return this.#best;
    this.#replanEndings(contenders);
    this.#report("after replanning the end of the night", this.#best);
    return this.#best;
  }

  /** The strategies that did about as well as any, best first. */
  #holdTrials(): Strategy[] {
    const strategies = strategiesFor(this.#world);
    const ms = Math.max(SHORTEST_TRIAL_MS, TRIAL_SHARE * this.#totalMs);
    const affordable = Math.floor(this.#totalMs / 3 / ms);
    if (affordable < 2) return strategies.slice(0, 1);
    const results = [];
    for (const strategy of strategies.slice(0, affordable)) {
      if (this.#isDone()) break;
      const plan = this.#run(strategy, { ms });
      const { style, oneWay, band } = strategy;
      const trips = oneWay ? "one trip" : "round trips";
      this.#report(`trial of ${trips}, ${style.name}, loads up to ${band.maxWeight}`, plan);
      results.push({ strategy, score: plan.score });
    }
    return results.filter(({ score }) => score >= 0.95 * this.#best.score)
      .sort((a, b) => b.score - a.score).map(({ strategy }) => strategy);
  }

  /** Keeps ever more of the best plan, and tries to beat the rest of it. */
  #replanEndings(contenders: Strategy[]): void {
    const { random } = this.#world;
    const started = performance.now();
    while (!this.#isDone()) {
      const strategy = this.#informed(
        contenders[Math.floor(random.float() ** 2 * contenders.length)],
      );
      const stops = stopsUpTo(this.#best);
      const cuts = strategy.oneWay
        ? stops.slice(0, -1)
        : stops.filter((stop) => stop.takeoff === stop).map((stop) => stop.previous ?? stop);
      const progress = (performance.now() - started) / (this.#deadline - started);
      const kept = Math.max(0, Math.min(0.99, progress + 0.3 * random.float() - 0.2));
      const from = cuts[Math.floor(kept * cuts.length)];
      this.#run(strategy, { from, ms: REPLAN_SHARE * (1 - kept) * this.#totalMs });
    }
  }

  /** The strategy, with what the best plan so far says about how many children can be served. */
  #informed(strategy: Strategy): Strategy {
    if (strategy.oneWay || this.#best.score === 0) return strategy;
    return { ...strategy, sureShare: (this.#best.score / this.#world.total) ** 2 };
  }

  #run(strategy: Strategy, { from = startOfNight(), ms }: { from?: Stop; ms: number }): Stop {
    const now = performance.now();
    // A night cut short loses its last trips, so each may overrun its target.
    const budget = {
      target: now + Math.min(ms, 0.93 * (this.#deadline - now)),
      deadline: Math.min(now + 2 * ms + 20, this.#deadline),
    };
    const plan = new Night(this.#world, { from, strategy, budget }).plan();
    if (plan.score > this.#best.score) this.#best = plan;
    return plan;
  }

  #isDone(): boolean {
    return this.#best.score === this.#world.total || performance.now() >= this.#deadline;
  }
}
