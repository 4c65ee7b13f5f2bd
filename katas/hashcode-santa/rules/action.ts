import { Rejection } from "@judge";

/** What each acceleration adds to the velocity, per unit. */
export const DIRECTIONS = {
  AccUp: { c: 0, r: 1 },
  AccDown: { c: 0, r: -1 },
  AccLeft: { c: -1, r: 0 },
  AccRight: { c: 1, r: 0 },
} as const;

export type Acceleration = keyof typeof DIRECTIONS;

/** One line of an answer. An `amount` is a whole number, 0 or more. */
export type Action =
  | { readonly kind: Acceleration | "Float" | "LoadCarrots"; readonly amount: number }
  | { readonly kind: "LoadGift" | "DeliverGift"; readonly name: string };

const KINDS: readonly Action["kind"][] = [
  "Float",
  "LoadCarrots",
  "LoadGift",
  "DeliverGift",
  "AccUp",
  "AccDown",
  "AccLeft",
  "AccRight",
];

/** The action that a line's words spell. Throws a `Rejection` if they spell none. */
export function parseAction(words: readonly string[]): Action {
  if (words.length === 0) throw new Rejection("a blank line is not an action");
  const kind = KINDS.find((known) => known === words[0]);
  if (!kind) {
    throw new Rejection(`${quote(words[0])} is not an action; these are ${KINDS.join(", ")}`);
  }
  if (words.length !== 2) throw new Rejection(`${kind} takes exactly one argument`);
  if (kind === "LoadGift" || kind === "DeliverGift") return { kind, name: words[1] };
  return { kind, amount: parseNumber(words[1], kind) };
}

/** A number written in digits alone. `subject` is what a refusal calls its owner. */
export function parseNumber(word: string, subject: string): number {
  let value = 0;
  for (let at = 0; at < word.length; at++) {
    const digit = word.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) {
      throw new Rejection(`${subject} must have digits only in its number, not ${quote(word)}`);
    }
    value = value * 10 + digit;
    if (value > Number.MAX_SAFE_INTEGER) {
      throw new Rejection(`${subject} has a number far beyond any limit: ${quote(word)}`);
    }
  }
  return value;
}

/** The answer file that holds `actions`. */
export function formatAnswer(actions: readonly Action[]): string {
  const written = actions.map((action) =>
    `${action.kind} ${"name" in action ? action.name : action.amount}\n`
  );
  return `${actions.length}\n${written.join("")}`;
}

/** A word from an answer, made short and free of control codes for a message. */
export function quote(word: string): string {
  const shown = word.slice(0, 40).replace(/[^ -~]/g, "\ufffd");
  return `"${shown}${word.length > 40 ? "…" : ""}"`;
}
