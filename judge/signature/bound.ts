/** A limit on a case's values. docs/kata-format.md gives the grammar. */

/** A value, or with `isLength` its length. Each of `path` is a position, or `null` for every one. */
export interface Subject {
  name: string;
  path: (number | null)[];
  isLength: boolean;
}

export type Expression =
  | number
  | Subject
  | { operator: "+" | "-" | "*" | "/" | "^"; left: Expression; right: Expression };

export const TRAITS = ["distinct", "sorted", "rectangular"] as const;

export type Bound =
  & { text: string }
  & (
    /** Each term is at most the next, or below it where the step `isStrict`. A term may be several. */
    | { kind: "chain"; terms: Expression[][]; steps: ("<" | "<=" | "==")[] }
    | { kind: "alphabet"; subject: Subject; letters: string }
    | { kind: "trait"; subject: Subject; trait: typeof TRAITS[number] }
  );
