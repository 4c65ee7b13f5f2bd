import type { Scenario } from "../rules/scenario.ts";
import { thrustChoices, worthChoices } from "./choices.ts";
import { Flight } from "./flight.ts";
import { strength } from "./motion.ts";
import type { Settings } from "./pilot.ts";

/** A whole timeline, a tenth the size of its answer file, and with what lies after the cursor. */
interface Logbook {
  time: number;
  /** For each moment: the thrust that led to it, then the children served, by their index. */
  moments: [c: number, r: number, ...served: number[]][];
  /** The first release wrote neither of these. */
  settings?: Settings;
  borrowedScore?: number;
}

export function writeLogbook(
  { scenario, moments, now, borrowedScore }: Flight,
  settings?: Settings,
): string {
  const indexOf = new Map(scenario.gifts.map((gift, index) => [gift, index]));
  const logbook: Logbook = {
    time: now.time,
    settings,
    borrowedScore,
    moments: moments.map((
      { thrust, served },
    ) => [thrust.c, thrust.r, ...served.map((gift) => indexOf.get(gift)!)]),
  };
  return JSON.stringify(logbook);
}

/** Flies a logbook again. Returns `undefined` if it is damaged, or is not of this scenario. */
export function readLogbook(scenario: Scenario, text: string): Flight | undefined {
  const flight = new Flight(scenario);
  try {
    const { time, moments, borrowedScore }: Logbook = JSON.parse(text);
    for (const [second, [c, r, ...served]] of moments.entries()) {
      if (!Number.isInteger(c) || !Number.isInteger(r)) return undefined;
      if (second > 0 && !flight.advance({ c, r })) return undefined;
      if (!served.every((index) => flight.serve(scenario.gifts[index]))) return undefined;
    }
    flight.seek(time);
    flight.borrowedScore = borrowedScore ?? 0;
    return flight;
  } catch {
    return undefined;
  }
}

/** The moments of a readable logbook, as a text that a longer flight's begins with. */
export function timelineIn(logbook: string): string {
  const { moments }: Logbook = JSON.parse(logbook);
  return moments.map((moment) => `${moment};`).join("");
}

/** The settings in the logbook of `flight`. Without any, the thrust is that of its last trip. */
export function settingsIn(logbook: string, { scenario, moments, now }: Flight): Settings {
  const { settings }: Logbook = JSON.parse(logbook);
  const flown = moments.slice(0, now.time + 1).map(({ thrust }) => strength(thrust));
  const used = Math.max(0, ...flown.slice(now.trip.start + 1)) || flown.findLast(Boolean);
  const least = settings?.thrust ?? used ?? Infinity;
  const thrusts = thrustChoices(scenario);
  const served = worthChoices(scenario).find(({ minWorth }) => minWorth === settings?.minWorth);
  return {
    thrust: thrusts.findLast((thrust) => thrust >= least) ?? thrusts[0],
    minWorth: served?.minWorth ?? 0,
    stopsOnArrival: settings?.stopsOnArrival !== false,
  };
}
