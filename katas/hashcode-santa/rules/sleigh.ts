import { Rejection } from "@judge";
import { type Acceleration, type Action, DIRECTIONS, quote } from "./action.ts";
import { BASE, type Gift, maxAcceleration, type Point, type Scenario } from "./scenario.ts";

const MAX_CARROTS_PER_LOAD = 1_000_000;

/** The rules of flight: a sleigh that takes one action at a time, each in constant time. */
export class Sleigh {
  readonly scenario: Scenario;
  time = 0;
  position: Point = BASE;
  velocity: Point = { c: 0, r: 0 };
  carrots = 0;
  /** Of the gifts and carrots aboard. */
  weight = 0;
  score = 0;
  /** Whether there has been an acceleration since the last `Float`. */
  hasAccelerated = false;
  readonly aboard: Set<Gift> = new Set();
  /** In the order of delivery. */
  readonly delivered: Set<Gift> = new Set();
  readonly #giftsByName: Map<string, Gift>;

  constructor(scenario: Scenario) {
    this.scenario = scenario;
    this.#giftsByName = new Map(scenario.gifts.map((gift) => [gift.name, gift]));
  }

  /** Takes the action, or throws a `Rejection` that names the rule broken and changes nothing. */
  apply(action: Action): void {
    switch (action.kind) {
      case "Float":
        return this.#float(action.amount);
      case "LoadCarrots":
        return this.#loadCarrots(action.amount);
      case "LoadGift":
        return this.#loadGift(this.#giftFor(action.name));
      case "DeliverGift":
        return this.#deliverGift(this.#giftFor(action.name));
      default:
        return this.#accelerate(action.kind, action.amount);
    }
  }

  /** Whether `place` is in range. */
  reaches(place: Point): boolean {
    const across = place.c - this.position.c;
    const up = place.r - this.position.r;
    // A square is rounded only above 2^53, and is then still far more than any range squared.
    return across * across + up * up <= this.scenario.range * this.scenario.range;
  }

  /** The state in words, for a message. */
  describe(): string {
    return `time ${this.time}, position ${pair(this.position)}, velocity ${pair(this.velocity)}, ` +
      `weight ${this.weight}, carrots ${this.carrots}`;
  }

  #float(seconds: number): void {
    const end = this.time + seconds;
    if (seconds < 1) throw new Rejection("Float must last at least 1 second");
    if (end > this.scenario.duration) {
      throw new Rejection(
        `Float ${seconds} would end at time ${end}, after the limit of ${this.scenario.duration}`,
      );
    }
    this.time = end;
    this.position = moved(this.position, { along: this.velocity, times: seconds });
    this.hasAccelerated = false;
  }

  #accelerate(kind: Acceleration, amount: number): void {
    if (this.hasAccelerated) throw new Rejection("two accelerations need a Float between them");
    if (this.carrots === 0) throw new Rejection(`${kind} needs a carrot, and none is aboard`);
    const cap = maxAcceleration(this.scenario, this.weight);
    if (amount > cap) {
      const sleigh = cap === 0 ? "an overweight sleigh" : "a sleigh of this weight";
      throw new Rejection(`${kind} ${amount} is over the cap of ${cap} for ${sleigh}`);
    }
    this.velocity = moved(this.velocity, { along: DIRECTIONS[kind], times: amount });
    this.carrots--;
    this.weight--;
    this.hasAccelerated = true;
  }

  #loadCarrots(count: number): void {
    if (count < 1 || count > MAX_CARROTS_PER_LOAD) {
      throw new Rejection(`LoadCarrots takes 1 to ${MAX_CARROTS_PER_LOAD} carrots, not ${count}`);
    }
    if (!this.reaches(BASE)) throw this.#outOfRange("LoadCarrots needs the base");
    this.carrots += count;
    this.weight += count;
  }

  #loadGift(gift: Gift): void {
    if (this.aboard.has(gift) || this.delivered.has(gift)) {
      throw new Rejection(`the gift for ${gift.name} was loaded before`);
    }
    if (!this.reaches(BASE)) throw this.#outOfRange("LoadGift needs the base");
    this.aboard.add(gift);
    this.weight += gift.weight;
  }

  #deliverGift(gift: Gift): void {
    if (!this.aboard.has(gift)) {
      const why = this.delivered.has(gift) ? "was delivered before" : "is not aboard";
      throw new Rejection(`the gift for ${gift.name} ${why}`);
    }
    if (!this.reaches(gift)) {
      throw this.#outOfRange(`DeliverGift needs ${gift.name} at ${pair(gift)}`);
    }
    this.aboard.delete(gift);
    this.delivered.add(gift);
    this.weight -= gift.weight;
    this.score += gift.score;
  }

  #giftFor(name: string): Gift {
    const gift = this.#giftsByName.get(name);
    if (!gift) throw new Rejection(`no child is called ${quote(name)}`);
    return gift;
  }

  #outOfRange(need: string): Rejection {
    return new Rejection(`${need} within the range of ${this.scenario.range}`);
  }
}

function moved(from: Point, { along, times }: { along: Point; times: number }): Point {
  return { c: from.c + along.c * times, r: from.r + along.r * times };
}

function pair({ c, r }: Point): string {
  return `(${c}, ${r})`;
}
