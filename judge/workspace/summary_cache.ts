/** Reading and checking each kata's files takes five times as long as seeing that they are unchanged. */
import { join } from "node:path";
import type { KataSummary } from "../kata/kata.ts";
import { type Context, ROOT } from "../support/context.ts";
import { ignoringErrors } from "../support/errors.ts";
import { type Entry, statOf, writeAtomically } from "../support/files.ts";

/** A summary changes with the code that makes it, too. */
const MAKERS = [
  "formats/formats.ts",
  "formats/native/format.ts",
  "formats/kattis/format.ts",
  "kata/settings.ts",
];
const SUMMARISED = /^(readme\.md|kata\.json|problem\.yaml)$/i;
/** Some file systems cannot tell two changes this close apart. */
const SETTLING_MS = 2000;
/** Fewer katas are read again sooner than the cache is written. */
const WORTH_WRITING = 20;

interface Kept {
  /** What was read, beside the folder itself. */
  files: string[];
  stamp: number;
  summary: KataSummary;
}

export class SummaryCache {
  readonly #file: string;
  readonly #maker: number;
  readonly #old: Record<string, Kept | undefined>;
  readonly #current: Record<string, Kept> = {};
  #added = 0;

  constructor({ cache }: Context) {
    this.#file = join(cache, "summaries.json");
    this.#maker = stampOf(join(ROOT, "judge"), MAKERS);
    const saved = ignoringErrors(() => JSON.parse(Deno.readTextFileSync(this.#file)));
    this.#old = saved?.maker === this.#maker ? saved.katas : {};
  }

  /** The summary of a kata's folder: the one that is kept, unless it has to be `read` again. */
  summaryOf(
    { name, path }: Entry,
    read: () => { summary: KataSummary; entries: Entry[] },
  ): KataSummary {
    const key = `${path}/${name}`;
    const kept = this.#old[key];
    if (kept && kept.stamp === stampOf(path, kept.files)) {
      return (this.#current[key] = kept).summary;
    }
    const { summary, entries } = read();
    const files = entries.map(({ name }) => name).filter((name) => SUMMARISED.test(name));
    this.#current[key] = { files, stamp: stampOf(path, files), summary };
    if (!Number.isNaN(this.#current[key].stamp)) this.#added++;
    return summary;
  }

  save(): void {
    if (this.#added < WORTH_WRITING) return;
    const text = JSON.stringify({ maker: this.#maker, katas: this.#current });
    ignoringErrors(() => writeAtomically(this.#file, text));
  }
}

/** Changes when the folder or one of its `files` does. While one is unsettled, it equals no other. */
function stampOf(folder: string, files: string[]): number {
  let stamp = 0;
  for (const file of [".", ...files]) {
    const info = statOf(`${folder}/${file}`);
    const changedAt = Math.max(Number(info?.mtime), Number(info?.ctime));
    if (!info || Math.abs(Date.now() - changedAt) < SETTLING_MS) return NaN;
    stamp = (stamp * 127 + changedAt + info.size) % 2 ** 45;
  }
  return stamp;
}
