import { BuildFailure } from "../build/build_failure.ts";
import type { Trial } from "../engine/trial.ts";
import { MAX_SOURCE_BYTES } from "../languages/plan.ts";
import { shownPath } from "../support/context.ts";
import { isFileUpTo } from "../support/files.ts";
import type { BestAnswers, Origin } from "./best_answers.ts";

/** How a solver's answers are made. Its sources are read now, since the user edits on while it runs. */
export function solverOrigin(
  { code, built, candidate }: Trial,
  { store, command }: { store: BestAnswers; command: string },
): () => Promise<Origin> {
  const sources = (built instanceof BuildFailure ? [] : built.sources)
    .filter((path) => isFileUpTo(path, MAX_SOURCE_BYTES))
    .map((path) => ({ path, content: Deno.readFileSync(path) }));
  return async () => ({
    command,
    source: candidate.file ? shownPath(candidate.file, code.context) : null,
    sourceCopies: await Promise.all(sources.map((source) => store.keepSource(source))),
  });
}
