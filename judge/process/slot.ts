import { dirname } from "node:path";
import { type Content, contentOf, slice, writtenContent } from "../check/content.ts";
import { ignoringErrors, isDiskFull, messageOf, UserError } from "../support/errors.ts";
import { MIB, remove, statOf } from "../support/files.ts";
import { encode } from "../support/text.ts";
import { unlink } from "./libc.ts";
import type { Call, Outcome } from "./program.ts";

const KEPT_BYTES = 8192;
const STDERR_BYTES = 4 * MIB;

/** The scratch folder, and what the launcher keeps there. */
const LASTING = ["work", "gate", "server"];

type Stream = "stdin" | "stdout" | "stderr" | "result";

/**
 * The folder in which one case runs at a time. Input and output are files, so a program can read
 * and write in any order, and nothing that it leaves running can hold up the verdict. `result` is
 * where a function's result goes, and `work` is the scratch folder.
 */
export class Slot {
  readonly folder: string = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "judge-" }));
  readonly work = `${this.folder}/work`;
  /** How much of standard error has been passed on. */
  #passedOn = 0;
  /** The end of standard error, as it was when the file was last cut back. */
  #lastWords: Uint8Array = new Uint8Array();
  readonly #hasResult: boolean;

  /** Only a function `hasResult`. */
  constructor({ hasResult }: { hasResult: boolean }) {
    this.#hasResult = hasResult;
    Deno.mkdirSync(this.work);
  }

  path(stream: Stream): string {
    return `${this.folder}/${stream}`;
  }

  /** Clears what the last case left, and lays out the next one's input. */
  reset(input: Uint8Array): void {
    // New files, since truncating one makes some file systems write it to disk at once.
    for (const { name } of Array.from(Deno.readDirSync(this.folder))) {
      const path = `${this.folder}/${name}`;
      if (!LASTING.includes(name) && !unlink(path)) removeWhatever(path);
    }
    if (!isEmptyFolder(this.work)) {
      removeWhatever(this.work);
      Deno.mkdirSync(this.work);
    }
    Deno.writeFileSync(this.path("stdin"), input);
    // Laid out here, since in the sandbox a program can create no file beside its scratch folder.
    if (this.#hasResult) Deno.createSync(this.path("result")).close();
    this.#passedOn = 0;
    this.#lastWords = new Uint8Array();
  }

  /** The size of the larger of standard output and the result. */
  outputSize(): number {
    return Math.max(this.#size("stdout"), this.#hasResult ? this.#size("result") : 0);
  }

  #size(stream: Stream): number {
    return statOf(this.path(stream))?.size ?? 0;
  }

  outcome(call?: Call): Outcome | Promise<Outcome> {
    return call ? call.outcomeOf(this.#content("result")) : { output: this.#content("stdout") };
  }

  #content(stream: Stream): Content {
    return writtenContent(this.path(stream)) ?? contentOf(new Uint8Array());
  }

  /** Passes on what is new on standard error, and keeps a flood of it from filling the disk. */
  tendStderr(listener?: (bytes: Uint8Array) => void): void {
    const size = this.#size("stderr");
    if (listener && size > this.#passedOn) {
      const from = Math.max(this.#passedOn, size - 8 * KEPT_BYTES);
      listener(slice(this.#content("stderr"), from, size));
      this.#passedOn = size;
    }
    if (size <= STDERR_BYTES) return;
    this.#lastWords = slice(this.#content("stderr"), size - KEPT_BYTES, size);
    Deno.truncateSync(this.path("stderr"), KEPT_BYTES);
    this.#passedOn = KEPT_BYTES;
  }

  /** The start and the end of a stream. */
  ends(stream: "stdout" | "stderr"): Uint8Array {
    const content = this.#content(stream);
    const wasCut = stream === "stderr" && this.#lastWords.length > 0;
    if (content.size <= 2 * KEPT_BYTES && !wasCut) return slice(content);
    const tailStart = Math.max(KEPT_BYTES, content.size - KEPT_BYTES);
    const earlier = wasCut && tailStart === KEPT_BYTES ? this.#lastWords : [];
    const [head, tail] = [slice(content, 0, KEPT_BYTES), slice(content, tailStart)];
    return Uint8Array.of(...head, ...encode("\n…\n"), ...earlier, ...tail);
  }

  requireRoom(): void {
    const probe = `${this.folder}/room`;
    try {
      Deno.writeFileSync(probe, new Uint8Array(KEPT_BYTES), { createNew: true });
    } catch (error) {
      if (!isDiskFull(messageOf(error))) return;
      throw new UserError(`${dirname(this.folder)} is full. Free some space, or set TMPDIR.`);
    } finally {
      removeWhatever(probe);
    }
  }

  remove(): void {
    removeWhatever(this.folder);
  }
}

function isEmptyFolder(path: string): boolean {
  return ignoringErrors(() => Array.from(Deno.readDirSync(path)))?.length === 0;
}

/** Removes even what a program has made read-only. */
function removeWhatever(path: string): void {
  try {
    remove(path);
  } catch (error) {
    if (!(error instanceof Deno.errors.PermissionDenied)) throw error;
    unlock(path);
    remove(path);
  }
}

function unlock(path: string): void {
  if (!Deno.lstatSync(path).isDirectory) return;
  Deno.chmodSync(path, 0o700);
  for (const { name } of Deno.readDirSync(path)) unlock(`${path}/${name}`);
}
