/** The attempt that the page's editor and the user's own editor share. */
import { createHash } from "node:crypto";
import { join, parse } from "node:path";
import type { Kata } from "../kata/kata.ts";
import { MAX_SOURCE_BYTES } from "../run/candidate.ts";
import { languageCalled, languageOf, loadLanguages } from "../run/language_table.ts";
import { starterFor } from "../starter/starter.ts";
import { attemptPath, attemptsAt } from "../store/attempts.ts";
import { type Context, shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { readBytes, statOf, writeAtomically, writeNew } from "../support/files.ts";
import { bomLength, decode, encode, normalise } from "../support/text.ts";
import type { AttemptText, Saved } from "./protocol.ts";

export interface Edit {
  text: string;
  /** The version that the text was made from. */
  base: string | null;
  /** Settles a conflict. The other side is kept as a copy. */
  keep?: "page" | "disk";
}

/** Nothing here awaits, so one tab cannot write between another's check and its write. */
export class AttemptFile {
  readonly path: string;
  readonly #starter: () => string;
  readonly #copies: string;
  readonly #context: Context;

  constructor(kata: Kata, { language: id, context }: { language: string; context: Context }) {
    const languages = loadLanguages(context);
    const language = languageCalled(id, languages);
    const existing = attemptsAt(kata.name, context)
      .find((path) => languageOf(path, languages) === language);
    this.path = existing ?? attemptPath(kata.name, language, context);
    this.#starter = () => starterFor(kata, language);
    this.#copies = join(context.workspace, kata.name, "versions");
    this.#context = context;
  }

  read(): AttemptText {
    const bytes = this.#bytes();
    return {
      path: shownPath(this.path, this.#context),
      text: bytes ? textOf(bytes) : this.#starter(),
      version: bytes ? versionOf(bytes) : null,
    };
  }

  save({ text, base, keep }: Edit): Saved {
    const saved = (copy?: string): Saved => ({ conflict: false, disk: this.read(), copy });
    if (keep === "disk") return saved(this.#keepCopy(encode(text)));
    const bytes = this.#bytes();
    if (!bytes) {
      return writeNew(this.path, text) ? saved() : { conflict: true, disk: this.read() };
    }
    if (textOf(bytes) === text) return saved();
    const hasChanged = versionOf(bytes) !== base;
    if (hasChanged && !keep) return { conflict: true, disk: this.read() };
    // A link stays a link, and a script stays executable.
    const target = Deno.realPathSync(this.path);
    const { mode } = Deno.statSync(target);
    if (mode !== null && !(mode & 0o222)) {
      throw new UserError(`${this.path} is read-only. Make it writable to save here.`);
    }
    // Another encoding, or mixed line ends, would not survive the trip through the editor.
    const isLossy = versionOf(styledLike(bytes, textOf(bytes))) !== versionOf(bytes);
    const copy = hasChanged || isLossy ? this.#keepCopy(bytes) : undefined;
    writeAtomically(target, styledLike(bytes, text));
    if (mode !== null) Deno.chmodSync(target, mode & 0o777);
    return saved(copy);
  }

  #bytes(): Uint8Array | undefined {
    return statOf(this.path) && readBytes(this.path, MAX_SOURCE_BYTES);
  }

  #keepCopy(bytes: Uint8Array): string {
    const { name, ext } = parse(this.path);
    const copy = join(this.#copies, `${name}.${versionOf(bytes).slice(0, 8)}${ext}`);
    writeNew(copy, bytes);
    return shownPath(copy, this.#context);
  }
}

function versionOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** As the editor holds it, where a lone CR ends a line too. */
function textOf(bytes: Uint8Array): string {
  return decode(normalise(bytes)).replaceAll("\r", "\n");
}

/** `text` with the byte order mark and the line ends of `original`. */
function styledLike(original: Uint8Array, text: string): Uint8Array {
  const mark = bomLength(original) ? "\ufeff" : "";
  return encode(mark + (decode(original).includes("\r\n") ? text.replaceAll("\n", "\r\n") : text));
}
