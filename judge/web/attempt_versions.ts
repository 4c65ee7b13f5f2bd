/** The copies of an attempt in `versions/` and `archive/`. The judge adds to them, and removes none. */
import { createHash } from "node:crypto";
import { join, parse } from "node:path";
import { MAX_SOURCE_BYTES } from "../languages/plan.ts";
import { archiveOf } from "../practice/round.ts";
import type { Context } from "../support/context.ts";
import {
  entriesOf,
  readBytes,
  remove,
  statOf,
  writeAtomically,
  writeNew,
} from "../support/files.ts";
import { decode, encode } from "../support/text.ts";
import type { KeptVersion } from "./protocol.ts";

export function versionOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export class AttemptVersions {
  readonly #folder: string;
  readonly #archive: string;
  readonly #name: string;
  readonly #extension: string;
  /** Holds what the page saved last, since another editor may overwrite that at any time. */
  readonly #typed: string;

  constructor(attempt: string, { kata, context }: { kata: string; context: Context }) {
    const { name, ext, base } = parse(attempt);
    this.#folder = join(context.workspace, kata, "versions");
    this.#archive = archiveOf(kata, context);
    this.#name = name;
    this.#extension = ext;
    this.#typed = join(this.#folder, `.${base}.typed`);
  }

  /** The copies in every language, newest first. */
  list(): KeptVersion[] {
    return [this.#folder, this.#archive].flatMap((folder) => entriesOf(folder)).flatMap(
      ({ name, path }) => {
        const info = statOf(path);
        return info?.isFile ? [{ name, path, keptAt: info.mtime?.getTime() ?? 0 }] : [];
      },
    ).sort((first, second) => second.keptAt - first.keptAt);
  }

  /** Returns the copy's path. The same bytes are kept once. */
  keep(bytes: Uint8Array, at = new Date()): string {
    const version = versionOf(bytes);
    for (let number = 1;; number++) {
      const mark = version.slice(0, 8) + (number > 1 ? `-${number}` : "");
      const copy = join(this.#folder, `${this.#name}.${mark}${this.#extension}`);
      // The user may have edited an earlier copy of that name.
      if (!writeNew(copy, bytes) && versionOf(readBytes(copy)) !== version) continue;
      Deno.utimeSync(copy, at, at);
      return copy;
    }
  }

  get typed(): string | undefined {
    return statOf(this.#typed) && decode(readBytes(this.#typed, 2 * MAX_SOURCE_BYTES));
  }

  noteTyped(text: string): void {
    writeAtomically(this.#typed, text);
  }

  /** Makes a copy of what the page saved last, if the file now holds something else. */
  rescueTyped(present: string | undefined): string | undefined {
    const { typed } = this;
    if (typed === undefined || typed === present) return undefined;
    const bytes = encode(typed);
    // Dated as it was typed, so that it does not pass for the work of a later round.
    const copy = typed.trim()
      ? this.#archived(bytes) ?? this.keep(bytes, statOf(this.#typed)?.mtime ?? undefined)
      : undefined;
    remove(this.#typed);
    return copy;
  }

  #archived(bytes: Uint8Array): string | undefined {
    return entriesOf(this.#archive).map(({ path }) => path).find((path) =>
      path.endsWith(this.#extension) && statOf(path)?.size === bytes.length &&
      versionOf(readBytes(path)) === versionOf(bytes)
    );
  }
}
