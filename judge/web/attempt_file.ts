/** The attempt that the page's editor and the user's own editor share. */
import type { Kata } from "../kata/kata.ts";
import type { Language } from "../languages/language.ts";
import { languageCalled, languageOf, loadLanguages } from "../languages/language_table.ts";
import { MAX_SOURCE_BYTES } from "../languages/plan.ts";
import { startAfresh } from "../practice/round.ts";
import { type Round, RoundFile } from "../practice/round_file.ts";
import { type Context, shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { readBytes, statOf, writeAtomically, writeNew } from "../support/files.ts";
import { bomLength, decode, encode, normalise } from "../support/text.ts";
import { attemptPath, attemptsAt } from "../workspace/attempts.ts";
import { starterFor } from "../workspace/starter_for.ts";
import { AttemptVersions, versionOf } from "./attempt_versions.ts";
import type { AttemptText, KeptVersion, Saved } from "./protocol.ts";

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
  readonly #kata: string;
  readonly #starter: string;
  /** The open round on this kata. What was written before it would give its answer away. */
  readonly #round: Round | undefined;
  readonly #isInLanguage: (path: string) => boolean;
  readonly #versions: AttemptVersions;
  readonly #context: Context;

  static async open(
    kata: Kata,
    { language: id, context }: { language: string; context: Context },
  ): Promise<AttemptFile> {
    const language = languageCalled(id, loadLanguages(context));
    return new AttemptFile(kata, { language, starter: await starterFor(kata, language), context });
  }

  private constructor(
    kata: Kata,
    { language, starter, context }: { language: Language; starter: string; context: Context },
  ) {
    const languages = loadLanguages(context);
    this.#isInLanguage = (path) => languageOf(path, languages)?.id === language.id;
    const existing = attemptsAt(kata.name, context).find(this.#isInLanguage);
    this.path = existing ?? attemptPath(kata.name, language, context);
    this.#kata = kata.name;
    this.#starter = starter;
    const round = new RoundFile(context).read();
    this.#round = round?.kata === kata.name ? round : undefined;
    this.#versions = new AttemptVersions(this.path, { kata: kata.name, context });
    this.#context = context;
  }

  /** The file, and the copy of what the page saved last if that has been replaced since. */
  read(): AttemptText & { copy?: string } {
    if (this.#isHidden()) return { ...this.#described(undefined), isHidden: true };
    const bytes = this.#bytes();
    return { ...this.#described(bytes), copy: this.#rescueTyped(bytes) };
  }

  save({ text, base, keep }: Edit): Saved {
    if (this.#isHidden()) base = this.#joinRound();
    const disk = (): AttemptText => this.#described(this.#bytes());
    const bytes = this.#bytes();
    const rescued = this.#rescueTyped(bytes);
    // Not read back: what another editor wrote just then would pass for the page's own base.
    const saved = (content: Uint8Array | undefined, copy = rescued): Saved => (
      { conflict: false, disk: this.#described(content), copy }
    );
    if (keep === "disk") return saved(bytes, this.keepText(text));
    if (!bytes) {
      if (!writeNew(this.path, text)) return { conflict: true, disk: disk() };
      if (text !== this.#starter) this.#versions.noteTyped(text);
      return saved(encode(text));
    }
    if (textOf(bytes) === text) return saved(bytes);
    const hasChanged = versionOf(bytes) !== base;
    if (hasChanged && !keep) return { conflict: true, disk: disk() };
    // A link stays a link, and a script stays executable.
    const target = Deno.realPathSync(this.path);
    const { mode } = Deno.statSync(target);
    if (mode !== null && !(mode & 0o222)) {
      throw new UserError(`${this.path} is read-only. Make it writable to save here.`);
    }
    // Another encoding, or mixed line ends, would not survive the trip through the editor.
    const isLossy = versionOf(styledLike(bytes, textOf(bytes))) !== versionOf(bytes);
    const copy = hasChanged || isLossy ? this.#keepCopy(bytes) : undefined;
    if (!copy && this.#deservesCopy(textOf(bytes), text)) this.#keepCopy(bytes);
    const written = styledLike(bytes, text);
    writeAtomically(target, written);
    if (mode !== null) Deno.chmodSync(target, mode & 0o777);
    this.#versions.noteTyped(text);
    return saved(written, copy);
  }

  /** Returns the copy's path. */
  keepText(text: string): string {
    return this.#keepCopy(encode(text));
  }

  /** Newest first. */
  versions(): KeptVersion[] {
    const since = this.#round?.began ?? -Infinity;
    return this.#versions.list()
      .filter(({ path, keptAt }) => keptAt > since && this.#isInLanguage(path))
      .map((version) => ({ ...version, path: shownPath(version.path, this.#context) }));
  }

  textOfVersion(name: string): string | undefined {
    const version = this.#versions.list().find((each) => each.name === name);
    return version && textOf(readBytes(version.path, MAX_SOURCE_BYTES));
  }

  /** A round's other languages show their starters too. Their files stay until they are edited. */
  #isHidden(): boolean {
    if (!this.#round || this.#round.file === this.path) return false;
    return (statOf(this.path)?.mtime?.getTime() ?? Infinity) < this.#round.began;
  }

  /** Archives the hidden text. Returns the version of the starter that takes its place. */
  #joinRound(): string {
    startAfresh(this.path, { kata: this.#kata, starter: this.#starter, context: this.#context });
    this.#versions.rescueTyped(this.#starter);
    return versionOf(encode(this.#starter));
  }

  /** Typing makes no copies, but its first change to another editor's text does, and a wipe. */
  #deservesCopy(before: string, after: string): boolean {
    const isAtRisk = before !== this.#versions.typed || losesMostLines(before, after);
    return isAtRisk && before.trim() !== "" && before !== this.#starter;
  }

  #rescueTyped(bytes: Uint8Array | undefined): string | undefined {
    const copy = this.#versions.rescueTyped(bytes && textOf(bytes));
    return copy && shownPath(copy, this.#context);
  }

  #described(bytes: Uint8Array | undefined): AttemptText {
    return {
      path: shownPath(this.path, this.#context),
      text: bytes ? textOf(bytes) : this.#starter,
      starter: this.#starter,
      version: bytes ? versionOf(bytes) : null,
    };
  }

  #bytes(): Uint8Array | undefined {
    return statOf(this.path) && readBytes(this.path, MAX_SOURCE_BYTES);
  }

  #keepCopy(bytes: Uint8Array): string {
    return shownPath(this.#versions.keep(bytes), this.#context);
  }
}

/** One changed line is ordinary typing, however short the file, unless nothing is left. */
function losesMostLines(before: string, after: string): boolean {
  const [old, left] = [before, after].map((text) =>
    new Set(text.split("\n").map((line) => line.trim()).filter(Boolean))
  );
  const lost = old.difference(left).size;
  return left.size === 0 || (lost > 1 && lost >= old.size / 2);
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
