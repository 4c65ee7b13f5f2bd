import type { Scenario } from "../rules/scenario.ts";
import { Flight } from "./flight.ts";

/** A whole timeline, a tenth the size of its answer file, and with what lies after the cursor. */
interface Logbook {
  time: number;
  /** For each moment: the thrust that led to it, then the children served, by their index. */
  moments: [c: number, r: number, ...served: number[]][];
}

export function writeLogbook({ scenario, moments, now }: Flight): string {
  const indexOf = new Map(scenario.gifts.map((gift, index) => [gift, index]));
  const logbook: Logbook = {
    time: now.time,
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
    const { time, moments }: Logbook = JSON.parse(text);
    for (const [second, [c, r, ...served]] of moments.entries()) {
      if (!Number.isInteger(c) || !Number.isInteger(r)) return undefined;
      if (second > 0 && !flight.advance({ c, r })) return undefined;
      if (!served.every((index) => flight.serve(scenario.gifts[index]))) return undefined;
    }
    flight.seek(time);
    return flight;
  } catch {
    return undefined;
  }
}
