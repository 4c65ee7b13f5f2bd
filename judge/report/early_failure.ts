import { harmless } from "../check/visible.ts";
import type { CaseResult } from "../engine/result.ts";
import { titleOf } from "./failure.ts";
import type { Progress } from "./progress.ts";
import { isScreen } from "./style.ts";
import { openingLines } from "./terminal.ts";

/** A run that ends this soon after its first failure is reported in one piece. */
const PATIENCE_MS = 250;

type Options = Parameters<typeof openingLines>[1];

/** Shows a run's first failure while the other cases go on. */
export class EarlyFailure implements Disposable {
  /** The start of the verdict, once it is on the screen. */
  opening: string[] | undefined;
  readonly #progress: Progress;
  readonly #options: Options;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(progress: Progress, options: Options) {
    this.#progress = progress;
    this.#options = options;
  }

  get isKnown(): boolean {
    return this.#timer !== undefined;
  }

  show(failure: CaseResult): void {
    this.#timer = setTimeout(() => {
      // A report that goes to a file or a pipe stays whole, and the same however long the run takes.
      if (!isScreen(Deno.stdout) || !isScreen(Deno.stderr)) {
        return this.#progress.say(harmless(`  ✗ ${failure.name}: ${titleOf(failure)}`));
      }
      this.opening = openingLines(failure, this.#options);
      this.#progress.say([...this.opening, ""].join("\n"));
    }, PATIENCE_MS);
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
  }
}
