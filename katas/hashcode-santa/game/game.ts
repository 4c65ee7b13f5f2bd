import { type Acceleration, DIRECTIONS } from "../rules/action.ts";
import { BASE, type Point, type Scenario } from "../rules/scenario.ts";
import { Flight } from "./flight.ts";
import { readLogbook, settingsIn, writeLogbook } from "./logbook.ts";
import { COAST, type Thrust } from "./motion.ts";
import { type Aim, isGift, Pilot, type Settings } from "./pilot.ts";

/** The pace of one second per key press. Other paces are seconds of the night per real second. */
export const STEPPED = 0;
/** How fast the autopilot and replays run at that pace. */
const STEPPED_PLAYBACK = 12;
/** A take-over that cuts no more seconds than this, nor over a tenth of the flight, is small. */
const CORRECTION_SECONDS = 10;

/** How a flight came to be replaced. */
export type Loss = "restarted" | "replaced" | "cut" | "corrected" | "otherTab";

export type Activity = "paused" | "live" | "autopilot" | "replay";

/** The game without a screen: what each control does, and the clock. */
export class Game {
  readonly settings: Settings;
  pace = STEPPED;
  activity: Activity = "paused";
  aim: Aim | undefined;
  /** By how much of a second the picture is behind the flight. */
  lag = 0;
  /** Why the last control did nothing, or something unexpected. */
  notice = "";
  /** Called with a flight that is about to be replaced, or to lose its later part. */
  onDiscard: (flight: Flight, loss: Loss) => void = () => {};
  #own: Flight;
  /** Shown in place of the player's own flight, which it leaves alone until they steer. */
  #watched: Flight | undefined;
  #hasReplayed = false;
  #shelved: string | undefined;
  #held: Acceleration[] = [];
  /** A key counts once even if it is released before the next second. */
  #tapped: Acceleration | undefined;

  constructor(scenario: Scenario, saved?: Flight) {
    const thrust = scenario.bands[0].maxAcceleration;
    this.settings = { thrust, minWorth: 0, stopsOnArrival: true };
    this.#own = saved ?? this.#newFlight(scenario);
  }

  /** The flight on the screen. */
  get flight(): Flight {
    return this.#watched ?? this.#own;
  }

  get ownFlight(): Flight {
    return this.#own;
  }

  get isWatching(): boolean {
    return this.#watched !== undefined;
  }

  /** Whether a replay is on the screen, running or paused. */
  get isInReplay(): boolean {
    return this.isWatching || (this.#hasReplayed && this.#own.now.time < this.#own.end);
  }

  get pilot(): Pilot {
    return new Pilot(this.flight, this.settings);
  }

  get canUndo(): boolean {
    return this.isWatching || this.#shelved !== undefined;
  }

  press(direction: Acceleration): void {
    if (this.pace === STEPPED) return this.#step(this.#thrustTo(direction));
    if (this.#held.includes(direction)) return;
    this.#held.push(direction);
    this.#tapped = direction;
    this.#begin("live");
  }

  /** Lets go of one direction, or of all. */
  release(direction?: Acceleration): void {
    this.#held = this.#held.filter((held) => direction && held !== direction);
  }

  /** Pauses; resumes a replay; or coasts, for a second or in real time. */
  coastOrPause(): void {
    if (this.activity !== "paused") this.pause();
    else if (this.isInReplay) this.replayOrPause();
    else if (this.pace === STEPPED) this.#step(COAST);
    else this.#begin("live");
  }

  /** Pauses; or plays the timeline on from the cursor, or from the start if that is at the end. */
  replayOrPause(): void {
    if (this.activity !== "paused") return this.pause();
    if (this.flight.now.time === this.flight.end) this.flight.seek(0);
    this.#begin("replay");
    this.#hasReplayed = true;
  }

  pause(): void {
    this.activity = "paused";
    this.#tapped = undefined;
  }

  seek(time: number): void {
    this.#begin("paused");
    this.lag = 0;
    this.flight.seek(time);
  }

  adjust(settings: Partial<Settings>): void {
    Object.assign(this.settings, settings);
    if (this.aim) this.aim = this.pilot.aimAt(this.aim.target);
  }

  /** Plans a route, and waits for `engage`. */
  aimAt(target: Point | undefined): void {
    this.#begin("paused");
    this.aim = target && this.pilot.aimAt(target);
  }

  /** Aims at the next or the previous of the promising children. */
  cycleAim(by: 1 | -1): void {
    const prospects = this.pilot.prospects();
    const current = prospects.findIndex((gift) => gift === this.aim?.target);
    this.aimAt(prospects[Math.max(0, current + by)]);
  }

  engage(aim = this.aim): void {
    this.#begin(aim?.route?.length ? "autopilot" : "paused");
    this.aim = aim?.route?.length === 0 ? undefined : aim;
    if (!aim) this.notice = "Nowhere to go. Aim first: click a child, or press T.";
    else if (!this.aim) this.notice = "You are there already.";
  }

  brake(): void {
    this.engage({ target: this.pilot.brakingPoint(), route: this.pilot.braking() });
  }

  goHome(): void {
    this.engage(this.pilot.aimAt(BASE));
  }

  /** Flies to the pilot's suggestion. It waits for the last one, so that its key can be held. */
  goNext(): void {
    const target = this.aim?.target;
    const isDone = isGift(target) && this.flight.servedAt.has(target);
    if (this.activity === "autopilot" && !isDone) return;
    const aim = this.pilot.suggest();
    this.engage(aim);
    if (!aim) this.notice = "No wanted child is within reach.";
  }

  /** Replays a flight from its start. */
  watch(flight: Flight): void {
    this.#watched = flight;
    this.seek(0);
    this.#begin("replay");
  }

  restart(): void {
    this.#replace(this.#newFlight(this.#own.scenario), "restarted");
  }

  /** Goes on with the flight and the settings in a logbook. Returns false if it is damaged. */
  restore(logbook: string): boolean {
    const flight = readLogbook(this.#own.scenario, logbook);
    if (!flight) return false;
    this.#replace(flight, "replaced");
    this.adjust(settingsIn(logbook, flight));
    return true;
  }

  /** Stops watching; or swaps back to the timeline that was last replaced or taken over. */
  undo(): void {
    if (this.#watched) this.#showOwn();
    else if (this.#shelved) this.restore(this.#shelved);
  }

  /** Lets real time pass. */
  tick(seconds: number): void {
    this.lag -= seconds * (this.pace || STEPPED_PLAYBACK);
    for (; this.lag <= 0 && this.activity !== "paused"; this.lag++) {
      if (!this.#runSecond()) break;
    }
    this.lag = Math.max(0, this.lag);
  }

  #runSecond(): boolean {
    const flight = this.flight;
    const { time } = flight.now;
    if (this.activity === "replay") flight.seek(time + 1);
    else if (this.activity === "live") this.#fly(this.#steering());
    else if (this.aim?.route?.length) this.#fly(this.aim.route.shift()!);
    if (this.aim?.route?.length === 0) this.aim = undefined;
    const hasArrived = this.activity === "autopilot" && !this.aim?.route;
    if (flight.now.time === time || hasArrived) this.pause();
    if (flight.now.time === flight.end) this.#hasReplayed = false;
    return flight.now.time > time;
  }

  /** Held keys take turns, since a second has one thrust. */
  #steering(): Thrust {
    const direction = this.#tapped ?? this.#held[this.flight.now.time % this.#held.length];
    this.#tapped = undefined;
    return direction ? this.#thrustTo(direction) : COAST;
  }

  #step(thrust: Thrust): void {
    this.#begin("paused");
    this.lag = Math.sign(this.flight.timeLeft);
    this.#fly(thrust);
  }

  #fly(thrust: Thrust): void {
    const flight = this.flight;
    if (flight.timeLeft === 0) return;
    this.#takeOver();
    if (!flight.advance(thrust)) {
      this.aim = undefined;
      this.notice = "Out of carrots: this trip could not have carried another. Rewind with Z.";
    }
    const { withdrawn } = flight.now;
    if (withdrawn) {
      this.notice = `The gift for ${withdrawn.gift.name} made way for carrots. H flies home.`;
    }
    this.pilot.serveNearby(this.aim);
  }

  #begin(activity: Activity): void {
    this.activity = activity;
    this.aim = undefined;
    this.notice = "";
  }

  /** Makes the flight on the screen the player's own, and keeps whatever that costs. */
  #takeOver(): void {
    const { now, end } = this.#own;
    const isSmall = end - now.time <= Math.min(CORRECTION_SECONDS, end / 10);
    if (this.#watched) this.#shelve("replaced");
    else if (now.time < end) this.#shelve(isSmall ? "corrected" : "cut");
    this.#own = this.flight;
    this.#watched = undefined;
    this.#hasReplayed = false;
  }

  #replace(flight: Flight, loss: Loss): void {
    this.#shelve(loss);
    this.#own = flight;
    this.#showOwn();
  }

  #showOwn(): void {
    this.#watched = undefined;
    this.#hasReplayed = false;
    this.seek(this.#own.now.time);
  }

  #shelve(loss: Loss): void {
    if (this.#own.end === 0) return;
    this.#shelved = writeLogbook(this.#own, this.settings);
    this.onDiscard(this.#own, loss);
  }

  #thrustTo(direction: Acceleration): Thrust {
    const { c, r } = DIRECTIONS[direction];
    return { c: c * this.settings.thrust, r: r * this.settings.thrust };
  }

  #newFlight(scenario: Scenario): Flight {
    const flight = new Flight(scenario);
    new Pilot(flight, this.settings).serveNearby();
    return flight;
  }
}
