/** What the instrumented source and its recorder agree on. */
import type { Scope } from "../../trace_record.ts";

/** The running function's `Call`. At the top level it is a global. */
export const CALL = "$judgeCall";

/** A place where a step can be. The source names it by its position among all sites. */
export interface Site {
  line: number;
  /** The variables in sight, in the order of the functions that read them. */
  names: string[];
  /** How many of them, which come first, are the function's parameters. */
  parameters: number;
  /** At a function's start, its name. */
  name?: string;
}

export interface Layout {
  sites: Site[];
  scopes: Scope[];
}
