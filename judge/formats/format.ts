import type { Kata, KataSummary } from "../kata/kata.ts";
import type { Settings } from "../kata/settings.ts";
import type { Context } from "../support/context.ts";
import type { Entry } from "../support/files.ts";

/** A way to lay out a problem in a folder. */
export interface Format {
  /** How surely a folder with these entries is in this format, if it is. */
  detect(entries: Entry[]): "certain" | "likely" | "possible" | undefined;
  /** Reads only as much as `list` needs. */
  summarise(folder: string, entries: Entry[]): Partial<KataSummary>;
  /** The URL of a module that exports `load`, which only this format's folders pay for. */
  loader: string;
  /** Whether a copy of a listed kata keeps that one's name. */
  sharesNames?: boolean;
  /** Why `verify` has nothing to prove of such a folder. */
  unverifiable?: string;
}

export interface Summarised {
  entries: Entry[];
  summary: KataSummary;
  settings: Settings;
}

export type Loader = (summarised: Summarised, context: Context) => Kata | Promise<Kata>;
