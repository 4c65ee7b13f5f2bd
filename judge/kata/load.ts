import type { Context } from "../support/context.ts";
import { findKata } from "./collection.ts";
import type { Kata } from "./kata.ts";
import { loadKataFolder } from "./kata_folder.ts";

/** Loads the kata that the user means by `query`: a name, a unique part of one, or a path. */
export function loadKata(query: string, context: Context): Promise<Kata> {
  return Promise.resolve(loadKataFolder(findKata(query, context)));
}
