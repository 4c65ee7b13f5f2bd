import { harmless } from "../check/visible.ts";
import { lookForFault } from "../coach/look_for_fault.ts";
import type { Report } from "../engine/result.ts";
import { faultLines } from "../report/failure.ts";
import { print } from "../report/output.ts";
import { Progress } from "../report/progress.ts";
import { screenOf } from "../report/terminal.ts";

/** Adds what a checking build finds to `report`, and unless `json`, to the verdict on the screen. */
export async function showFault(
  report: Report,
  { json, ...search }: Parameters<typeof lookForFault>[1] & { json?: boolean },
): Promise<void> {
  using stack = new DisposableStack();
  const onStart = (): Progress => stack.use(new Progress("looking for the line at fault"));
  const failure = await lookForFault(report, { ...search, onStart });
  stack.dispose();
  if (!failure || json) return;
  const lines = faultLines(failure.fault!, screenOf(search.trial.code.context));
  print("", `  A checking build finds a fault on ${harmless(failure.name)}`, ...lines);
}
