/**
 * A simulation that is mended, not repeated, when a light changes.
 *
 * Each street keeps its crossings in a ring, in order of arrival. A car departs at the first green
 * second after it has arrived and the car ahead has left. So a new departure can only affect the
 * car behind, and this car's next arrival; both are followed until nothing changes any more.
 */
import { type City, pointsAt } from "../rules/city.ts";
import { greenFinder, NEVER } from "../rules/schedule.ts";
import { Agenda } from "./agenda.ts";
import { type Crossings, crossingsOf } from "./crossings.ts";
import { Lights } from "./lights.ts";

export class Traffic {
  readonly city: City;
  readonly crossings: Crossings;
  readonly lights: Lights;
  /** By crossing. After the crossings comes a head for each street's ring. */
  readonly arrival: Int32Array;
  readonly departure: Int32Array;
  readonly #ahead: Int32Array;
  readonly #behind: Int32Array;
  /** By car: the end of its crossings that are simulated. The rest is taken to be all green. */
  readonly reached: Int32Array;
  /** By time of finishing: what the search takes that to be worth. */
  readonly #worth: Float64Array;
  /** Late cars are followed up to here, since they may yet be saved. */
  readonly #horizon: number;
  readonly #nextGreen: (street: number, time: number) => number;
  readonly #agenda = new Agenda();

  /** The crossings that the current trial has touched, each with its four old values. */
  readonly #journal: Int32Array;
  #journalEnd = 0;
  readonly #savedIn: Int32Array;
  #trial = 1;
  #gain = 0;
  /** How many departures the trial has worked out. */
  #work = 0;

  constructor(city: City) {
    this.city = city;
    this.crossings = crossingsOf(city);
    this.lights = new Lights(city, this.crossings.street);
    const size = this.crossings.count + city.streets.length;
    this.arrival = new Int32Array(size).fill(-1);
    this.departure = new Int32Array(size).fill(-1);
    this.#ahead = new Int32Array(size);
    this.#behind = new Int32Array(size);
    this.#savedIn = new Int32Array(size);
    this.#journal = new Int32Array(5 * size);
    this.reached = new Int32Array(city.routes.length);
    this.#horizon = Math.ceil(1.25 * city.duration);
    this.#worth = new Float64Array(this.#horizon + 1);
    this.#nextGreen = greenFinder(this.lights);
    this.soften(0);
  }

  /** Lets the bonus fade over about `seconds` around the deadline, rather than end at once. */
  soften(seconds: number): void {
    const { duration, bonus } = this.city;
    for (let time = 0; time <= this.#horizon; time++) {
      const share = 1 / (1 + Math.exp((time - duration - 0.5) / seconds));
      this.#worth[time] = share * bonus + Math.max(0, duration - time);
    }
  }

  /** How long a car stands at a crossing; 0 if it never leaves, as no trade of turns helps then. */
  waitAt(crossing: number): number {
    const departure = this.departure[crossing];
    return departure === NEVER ? 0 : departure - this.arrival[crossing];
  }

  isUnused(street: number): boolean {
    const head = this.crossings.count + street;
    return this.#behind[head] === head;
  }

  finishOf(car: number): number {
    const last = this.reached[car] - 1;
    return this.departure[last] + this.crossings.remaining[last];
  }

  score(): number {
    return this.reached.reduce((sum, _, car) => sum + pointsAt(this.finishOf(car), this.city), 0);
  }

  /** Goes back to the start, with no crossing simulated. */
  clear(): void {
    for (let head = this.crossings.count; head < this.#ahead.length; head++) {
      this.#ahead[head] = this.#behind[head] = head;
    }
    this.reached.set(this.crossings.firstOf.subarray(0, -1));
  }

  /** When a car gets to its first crossing that is not simulated; `NEVER` if none is left. */
  nextArrival(car: number): number {
    const next = this.reached[car];
    const { firstOf } = this.crossings;
    return next === firstOf[car] ? 0 : next === firstOf[car + 1] ? NEVER : this.#arrivalAt(next);
  }

  /** Simulates a car's next crossing, and returns it. */
  advance(car: number): number {
    const time = this.nextArrival(car);
    const crossing = this.reached[car]++;
    this.arrival[crossing] = this.departure[crossing] = NEVER;
    this.#link(crossing, this.#ahead[this.crossings.count + this.crossings.street[crossing]]);
    this.#arrive(crossing, time);
    this.#propagate(Infinity);
    this.#commit();
    return crossing;
  }

  /** Simulates everything afresh, in order of time. */
  replay(): void {
    const { count, firstOf, car: carOf, street: streetOf } = this.crossings;
    const { arrival, departure } = this;
    this.clear();
    this.reached.set(firstOf.subarray(1));
    // For each second, the crossings that cars arrive at then, as a linked list.
    const first = new Int32Array(this.#horizon + 2).fill(-1);
    const following = new Int32Array(this.reached.length);
    const expect = (crossing: number, time: number): void => {
      arrival[crossing] = time;
      const second = Math.min(time, this.#horizon + 1);
      following[carOf[crossing]] = first[second];
      first[second] = crossing;
    };
    for (let car = this.reached.length - 1; car >= 0; car--) expect(firstOf[car], 0);
    for (let second = 0; second < first.length; second++) {
      while (first[second] >= 0) {
        const crossing = first[second];
        first[second] = following[carOf[crossing]];
        this.#link(crossing, this.#ahead[count + streetOf[crossing]]);
        departure[crossing] = this.#departureAt(crossing);
        if (carOf[crossing + 1] !== carOf[crossing]) continue;
        expect(crossing + 1, this.#arrivalAt(crossing + 1));
      }
    }
    this.#commit();
  }

  /**
   * Begins a trial of the lights' last edit, at its own intersection alone. Returns what it would
   * gain if each car kept, up to its finish, the seconds that it wins or loses there.
   */
  retime(): number {
    const { count, car: carOf, remaining } = this.crossings;
    const { changed, changes } = this.lights;
    let estimate = 0;
    for (let at = 0; at < changes; at++) {
      let crossing = this.#behind[count + changed[at]];
      for (; crossing < count; crossing = this.#behind[crossing]) {
        const before = this.departure[crossing];
        const after = this.#departureAt(crossing);
        if (after === before) continue;
        const finish = this.finishOf(carOf[crossing]);
        const rest = before === NEVER ? remaining[crossing] : finish - before;
        estimate += this.#worthOf(after + rest) - this.#worthOf(finish);
        this.#save(crossing);
        this.departure[crossing] = after;
      }
    }
    return estimate;
  }

  /** Follows what `retime` found to its end, and returns the gain; or gives up after `budget`. */
  follow(budget: number): number {
    for (let at = 0; at < this.#journalEnd; at += 5) {
      this.#departed(this.#journal[at], this.#journal[at + 2]);
    }
    return this.#propagate(budget);
  }

  #propagate(budget: number): number {
    this.#work = 0;
    while (this.#agenda.size > 0) {
      if (this.#work > budget) return -Infinity;
      const crossing = this.#agenda.take();
      const time = this.#arrivalAt(crossing);
      if (time !== this.arrival[crossing]) this.#arrive(crossing, time);
    }
    return this.#gain;
  }

  /** Ends the trial. If it is not kept, the caller takes back the edit of the lights. */
  keepIf(isKept: boolean): boolean {
    if (!isKept) this.#rollBack();
    this.#commit();
    return isKept;
  }

  #commit(): void {
    this.#trial++;
    this.#journalEnd = this.#agenda.size = this.#gain = 0;
  }

  #rollBack(): void {
    const journal = this.#journal;
    for (let at = 0; at < this.#journalEnd; at += 5) {
      const crossing = journal[at];
      this.arrival[crossing] = journal[at + 1];
      this.departure[crossing] = journal[at + 2];
      this.#ahead[crossing] = journal[at + 3];
      this.#behind[crossing] = journal[at + 4];
    }
  }

  #worthOf(finish: number): number {
    return finish > this.#horizon ? 0 : this.#worth[finish];
  }

  #arrivalAt(crossing: number): number {
    const { remaining } = this.crossings;
    const time = this.departure[crossing - 1] + remaining[crossing - 1] - remaining[crossing];
    return time > this.#horizon ? NEVER : time;
  }

  #departureAt(crossing: number): number {
    this.#work++;
    const ready = Math.max(this.arrival[crossing], this.departure[this.#ahead[crossing]] + 1);
    if (ready > this.#horizon) return NEVER;
    return this.#nextGreen(this.crossings.street[crossing], ready);
  }

  /** Gives a crossing a new arrival, and with it its place in the queue. */
  #arrive(crossing: number, time: number): void {
    const { arrival } = this;
    const { count } = this.crossings;
    const ahead = this.#ahead[crossing];
    const behind = this.#behind[crossing];
    this.#save(crossing);
    arrival[crossing] = time;
    let leader = ahead;
    while (arrival[leader] > time) leader = this.#ahead[leader];
    if (leader === ahead) {
      for (let next = behind; next < count && arrival[next] < time; next = this.#behind[next]) {
        leader = next;
      }
    }
    if (leader === ahead) return this.#settle(crossing);
    this.#save(ahead);
    this.#save(behind);
    this.#save(leader);
    this.#save(this.#behind[leader]);
    this.#behind[ahead] = behind;
    this.#ahead[behind] = ahead;
    this.#link(crossing, leader);
    // Three crossings have a new one ahead of them. Take them from the front.
    const isEarlier = arrival[ahead] > time;
    if (!isEarlier) this.#settle(behind);
    this.#settle(crossing);
    this.#settle(this.#behind[crossing]);
    if (isEarlier) this.#settle(behind);
  }

  /** Works out departures down a queue, up to the first that stays as it was. */
  #settle(first: number): void {
    for (let crossing = first; crossing < this.crossings.count; crossing = this.#behind[crossing]) {
      const before = this.departure[crossing];
      const after = this.#departureAt(crossing);
      if (after === before) return;
      this.#save(crossing);
      this.departure[crossing] = after;
      this.#departed(crossing, before);
    }
  }

  #departed(crossing: number, before: number): void {
    const { car, remaining } = this.crossings;
    const after = this.departure[crossing];
    if (crossing + 1 < this.reached[car[crossing]]) {
      const drive = remaining[crossing] - remaining[crossing + 1];
      return this.#agenda.add(crossing + 1, Math.min(before, after) + drive);
    }
    const rest = remaining[crossing];
    this.#gain += this.#worthOf(after + rest) - this.#worthOf(before + rest);
  }

  #link(crossing: number, leader: number): void {
    const follower = this.#behind[leader];
    this.#ahead[crossing] = leader;
    this.#behind[crossing] = follower;
    this.#behind[leader] = this.#ahead[follower] = crossing;
  }

  #save(crossing: number): void {
    if (this.#savedIn[crossing] === this.#trial) return;
    this.#savedIn[crossing] = this.#trial;
    const journal = this.#journal;
    const at = this.#journalEnd;
    journal[at] = crossing;
    journal[at + 1] = this.arrival[crossing];
    journal[at + 2] = this.departure[crossing];
    journal[at + 3] = this.#ahead[crossing];
    journal[at + 4] = this.#behind[crossing];
    this.#journalEnd += 5;
  }
}
