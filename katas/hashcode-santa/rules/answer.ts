import { Rejection } from "@judge";
import { type Action, parseAction, parseNumber } from "./action.ts";
import type { Sleigh } from "./sleigh.ts";

const MAX_ACTIONS = 1_000_000;
/** A million of the longest actions take 44 million characters. */
const MAX_LENGTH = 64 * 2 ** 20;
const NEWLINE = 10;

/**
 * Flies `sleigh` through an answer file, and returns its score. At the first offence it throws a
 * `Rejection` with the line, the rule and the state, and leaves the sleigh as it was just before.
 */
export function replay(
  sleigh: Sleigh,
  { answer, afterEach }: { answer: string; afterEach?: (action: Action) => void },
): number {
  let line = 1;
  try {
    if (answer.length > MAX_LENGTH) throw new Rejection("the answer is larger than 64 MiB");
    const lines = new Lines(answer);
    const count = readCount(lines);
    for (line = 2; line <= count + 1; line++) {
      const action = parseAction(lines.nextWords());
      sleigh.apply(action);
      afterEach?.(action);
    }
    return sleigh.score;
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    const state = line > 1 ? ` (${sleigh.describe()})` : "";
    throw new Rejection(error.message + state, line);
  }
}

function readCount(lines: Lines): number {
  const words = lines.nextWords();
  if (words.length !== 1) {
    throw new Rejection("the first line must hold the number of actions, and nothing else");
  }
  const count = parseNumber(words[0], "the first line");
  if (count > MAX_ACTIONS) {
    throw new Rejection(`an answer has at most ${MAX_ACTIONS} actions, not ${count}`);
  }
  const found = lines.countRest(MAX_ACTIONS + 1);
  if (found !== count) {
    const shown = found > MAX_ACTIONS ? `over ${MAX_ACTIONS}` : found;
    throw new Rejection(
      `the first line gives the number of actions as ${count}, but the answer has ${shown}`,
    );
  }
  return count;
}

/** An answer's lines, without the blank ones at its end. It never splits the text as a whole. */
class Lines {
  readonly #text: string;
  readonly #end: number;
  #at: number;

  constructor(text: string) {
    let end = text.length;
    while (end > 0 && isSpace(text.charCodeAt(end - 1))) end--;
    this.#text = text;
    this.#end = end;
    this.#at = text.startsWith("\ufeff") ? 1 : 0;
  }

  /** The next line's words. Three are enough to refuse a line, so no more are read. */
  nextWords(): string[] {
    const text = this.#text;
    const words: string[] = [];
    let at = this.#at;
    while (at < this.#end && text.charCodeAt(at) !== NEWLINE && words.length < 3) {
      const start = at;
      while (at < this.#end && !isSpace(text.charCodeAt(at))) at++;
      if (at > start) words.push(text.slice(start, at));
      else at++;
    }
    this.#at = at + 1;
    return words;
  }

  /** How many lines are left, counting no further than `most`. */
  countRest(most: number): number {
    let count = 0;
    for (let at = this.#at; at < this.#end && count < most; count++) {
      at = this.#text.indexOf("\n", at) + 1 || this.#end;
    }
    return count;
  }
}

function isSpace(code: number): boolean {
  return code === 32 || code === 9 || code === 13 || code === NEWLINE;
}
