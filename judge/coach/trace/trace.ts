/** A recorded run. The page imports this file and those that read a trace: see docs/tracing.md. */
import type { Cut, Recording, Scope, Step } from "../../languages/trace_record.ts";
import type { Look } from "../../signature/looks.ts";
import type { Value } from "../../signature/value.ts";
import { withCommas } from "../../support/text.ts";
import type { Subscript } from "./subscripts.ts";

export const LARGEST_INPUT_BYTES = 4096;
export const RECORDING_SECONDS = 5;
export const BOUNDS: Omit<Recording, "file"> = {
  steps: 5000,
  bytes: 4 * 2 ** 20,
  depth: 200,
  items: 300,
  values: 3000,
};

/** The lists that are known to be intervals, edges or a grid. */
export interface ObjectLooks {
  /** `shaded` is the text of a grid's shaded cells. */
  byId: Record<number, Look & { shaded?: string }>;
  /** The one axis of all intervals. */
  range?: [number, number];
  /** The case's integers by name, one of which may count a graph's nodes. */
  scope: Record<string, Value>;
}

export interface Trace {
  /** As it was when it ran. */
  source: string;
  scopes: Scope[];
  subscripts: Subscript[];
  looks?: ObjectLooks;
  /** `printed` is what came between a step and the next. */
  steps: (Omit<Step, "written"> & { printed?: string })[];
  cut: Cut | null;
  /** Why the run failed whatever its output, as a verdict would say it. */
  failure: string | null;
  /** The start of what would be compared. */
  output: string;
}

const CAUSES: Record<Cut, string> = {
  steps: `after ${withCommas(BOUNDS.steps)} steps. A loop may never end, or the case is too long`,
  bytes: `at ${BOUNDS.bytes / 2 ** 20} MiB. Try a smaller case`,
  depth: `${BOUNDS.depth} calls deep. The recursion may never end`,
  time: `after ${RECORDING_SECONDS} s. A line may never end, or the values are too large`,
};

/** What there is to say after the last step. */
export function endingOf({ cut, failure, steps }: Trace): string | undefined {
  const none = steps.length === 0 ? "No step was recorded. " : "";
  if (cut) return `${none}The trace was cut ${CAUSES[cut]}.`;
  return failure ? `${none}The run failed: ${failure}.` : none.trim() || undefined;
}
