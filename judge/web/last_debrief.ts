/** The debrief of the page's last round. It is kept in a hidden file, so that it survives a reload. */
import { join } from "node:path";
import { KataCode } from "../engine/kata_code.ts";
import type { Round } from "../practice/round_file.ts";
import { type Debrief, roundGrowth } from "../practice/round_steps.ts";
import { endingInWords, growthInWords, NOT_MEASURED } from "../report/round.ts";
import { type Context, shownPath } from "../support/context.ts";
import { ignoringErrors } from "../support/errors.ts";
import { readText, remove, statOf, writeAtomically } from "../support/files.ts";
import { listedFolder } from "../workspace/collection.ts";
import { loadKataToJudge } from "../workspace/load_to_judge.ts";
import type { DebriefPage } from "./study_protocol.ts";

export class LastDebrief {
  readonly #context: Context;
  readonly #path: string;

  constructor(context: Context) {
    this.#context = context;
    this.#path = join(context.workspace, ".debrief.json");
  }

  read(): DebriefPage | undefined {
    return ignoringErrors(() => JSON.parse(readText(this.#path)));
  }

  keep({ round: { file, began, archived }, debrief }: { round: Round; debrief: Debrief }): void {
    this.#write({
      ...debrief,
      file,
      began,
      archived: archived && shownPath(archived, this.#context),
      headline: endingInWords(debrief),
      growth: debrief.isWorthTiming ? undefined : NOT_MEASURED,
    });
  }

  remove(): void {
    remove(this.#path);
  }

  /** This takes seconds the first time, so the debrief is shown without it. */
  async growth(): Promise<string> {
    const context = this.#context;
    const debrief = this.read();
    const folder = debrief && listedFolder(debrief.kata, context);
    if (!debrief || !folder || debrief.growth) return debrief?.growth ?? NOT_MEASURED;
    const savedAt = statOf(debrief.file)?.mtime?.getTime() ?? Infinity;
    if (savedAt > debrief.began + debrief.time.elapsedMs) {
      return `${NOT_MEASURED}: the file has changed since`;
    }
    await using code = new KataCode(await loadKataToJudge(folder, context), context);
    const growth = growthInWords(await roundGrowth(code, debrief), code.kata);
    const isStillLast = this.read()?.began === debrief.began;
    if (isStillLast && !context.signal.aborted) this.#write({ ...debrief, growth });
    return growth;
  }

  #write(debrief: DebriefPage): void {
    writeAtomically(this.#path, JSON.stringify(debrief));
  }
}
