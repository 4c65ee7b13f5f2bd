import { Rejection } from "@judge";
import { score } from "../hashcode-santa/score.ts";
import { split } from "./split.ts";

/** The score of the answer in `text`, or `invalid` and the line of its first offence. */
export function verdict(text: string): string {
  try {
    return String(score(split(text)));
  } catch (error) {
    if (error instanceof Rejection) return `invalid ${error.line}`;
    throw error;
  }
}
