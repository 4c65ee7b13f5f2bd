/** The copies of an attempt in `versions/`. The judge adds to them, and removes none. */
import { createHash } from "node:crypto";
import { join, parse } from "node:path";
import { MAX_SOURCE_BYTES } from "../languages/plan.ts";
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
  readonly #name: string;
  readonly #extension: string;
  /** Holds what the page saved last, since another editor may overwrite that at any time. */
  readonly #typed: string;

  constructor(attempt: string, folder: string) {
    const { name, ext, base } = parse(attempt);
    this.#folder = folder;
    this.#name = name;
    this.#extension = ext;
    this.#typed = join(folder, `.${base}.typed`);
  }

  /** The copies in every language, newest first. */
  list(): KeptVersion[] {
    return entriesOf(this.#folder).flatMap(({ name, path }) => {
      const info = statOf(path);
      return info?.isFile ? [{ name, path, keptAt: info.mtime?.getTime() ?? 0 }] : [];
    }).sort((first, second) => second.keptAt - first.keptAt);
  }

  /** Returns the copy's path. The same bytes are kept once. */
  keep(bytes: Uint8Array): string {
    const version = versionOf(bytes);
    for (let number = 1;; number++) {
      const mark = version.slice(0, 8) + (number > 1 ? `-${number}` : "");
      const copy = join(this.#folder, `${this.#name}.${mark}${this.#extension}`);
      // The user may have edited an earlier copy of that name.
      if (!writeNew(copy, bytes) && versionOf(readBytes(copy)) !== version) continue;
      Deno.utimeSync(copy, new Date(), new Date());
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
    const copy = typed.trim() ? this.keep(encode(typed)) : undefined;
    remove(this.#typed);
    return copy;
  }
}
