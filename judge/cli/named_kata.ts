import type { Kata } from "../kata/kata.ts";
import { note } from "../report/note.ts";
import type { Context } from "../support/context.ts";
import { loadKata } from "../workspace/load_kata.ts";

/** Loads the kata that a command line names, and tells of others that the name could have meant. */
export function namedKata(query: string, context: Context): Promise<Kata> {
  return loadKata(query, context, { onNote: note });
}
