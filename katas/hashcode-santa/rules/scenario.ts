import { Reader, Rejection } from "@judge";

/** A cell of the grid: `c` grows to the right and `r` upwards. */
export interface Point {
  readonly c: number;
  readonly r: number;
}

/** A gift, and where its child lives. */
export interface Gift extends Point {
  readonly name: string;
  readonly score: number;
  readonly weight: number;
}

/** A sleigh of at most `maxWeight` may accelerate by up to `maxAcceleration`. */
export interface Band {
  readonly maxWeight: number;
  readonly maxAcceleration: number;
}

export interface Scenario {
  /** T: the seconds there are. */
  readonly duration: number;
  /** D: how far the sleigh reaches to load or deliver. */
  readonly range: number;
  /** Lightest first. */
  readonly bands: readonly Band[];
  readonly gifts: readonly Gift[];
}

export const BASE: Point = { c: 0, r: 0 };

/** Parses a scenario that is trusted to be one: a fault is an `Error`, not a `Rejection`. */
export function parseScenario(text: string): Scenario {
  try {
    const read = new Reader(text.replace(/^\ufeff/, ""));
    const scenario = readScenario(read);
    read.end();
    return scenario;
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    throw new Error(`the scenario is malformed at line ${error.line}: ${error.message}`);
  }
}

/** Reads a scenario's lines and checks every limit. Throws a `Rejection` at the first fault. */
export function readScenario(read: Reader): Scenario {
  const duration = read.int("the time T", 1, 10_000);
  const range = read.int("the range D", 0, 100);
  const bandCount = read.int("the number of bands W", 1, 10);
  const giftCount = read.int("the number of gifts G", 1, 10_000);
  read.endLine();
  return { duration, range, bands: readBands(read, bandCount), gifts: readGifts(read, giftCount) };
}

function readBands(read: Reader, count: number): Band[] {
  const bands: Band[] = [];
  while (bands.length < count) {
    const maxWeight = read.int("a band's top weight", 1, 1_000_000);
    const maxAcceleration = read.int("a band's acceleration", 1, 100);
    const lighter = bands.at(-1);
    if (lighter && maxWeight <= lighter.maxWeight) read.reject("the bands' weights must rise");
    if (lighter && maxAcceleration >= lighter.maxAcceleration) {
      read.reject("the bands' accelerations must fall");
    }
    read.endLine();
    bands.push({ maxWeight, maxAcceleration });
  }
  return bands;
}

function readGifts(read: Reader, count: number): Gift[] {
  const names = new Set<string>();
  const cells = new Set<string>();
  return Array.from({ length: count }, () => {
    const name = read.word("a child's name", /[A-Za-z0-9]{1,30}/);
    const score = read.int("a gift's score", 1, 10_000);
    const weight = read.int("a gift's weight", 1, 1000);
    const c = read.int("a child's column", -1e9, 1e9);
    const r = read.int("a child's row", -1e9, 1e9);
    const cell = `(${c}, ${r})`;
    if (names.has(name)) read.reject(`two children are called ${name}`);
    if (cells.has(cell)) read.reject(`two children live at ${cell}`);
    if (c === 0 && r === 0) read.reject(`${name} lives at the base`);
    names.add(name);
    cells.add(cell);
    read.endLine();
    return { name, score, weight, c, r };
  });
}

/** The cap on acceleration at this weight: 0 when overweight. */
export function maxAcceleration(scenario: Scenario, weight: number): number {
  return scenario.bands.find((band) => weight <= band.maxWeight)?.maxAcceleration ?? 0;
}
