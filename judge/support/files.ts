import { basename, dirname, join, relative } from "node:path";
import { ignoringErrors, UserError } from "./errors.ts";
import { decode, encode, normalise } from "./text.ts";

export const MIB = 2 ** 20;
/** The largest fixture, input or other text file that is read. */
export const MAX_FILE_BYTES = 256 * MIB;

export function statOf(path: string): Deno.FileInfo | undefined {
  return ignoringErrors(() => Deno.statSync(path));
}

export function isFile(path: string): boolean {
  return statOf(path)?.isFile ?? false;
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory ?? false;
}

export function isFileUpTo(path: string, maxBytes: number): boolean {
  const info = statOf(path);
  return Boolean(info?.isFile && info.size <= maxBytes);
}

export interface Entry {
  name: string;
  path: string;
  isFolder: boolean;
}

/** A folder's entries, in no order and without hidden ones. A missing folder has none. */
export function entriesOf(folder: string): Entry[] {
  try {
    return Array.from(Deno.readDirSync(folder))
      .filter(({ name }) => !name.startsWith("."))
      .map(({ name, isDirectory, isSymlink }) => {
        const path = `${folder}/${name}`;
        return { name, path, isFolder: isSymlink ? isFolder(path) : isDirectory };
      });
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || isFile(folder)) return [];
    throw error;
  }
}

/** The entry with this lower-case name, in whatever letter case it was saved. */
export function entryNamed(entries: Entry[], name: string): string | undefined {
  return entries.find((entry) => entry.name.toLowerCase() === name)?.path;
}

/** What is in the folder with this lower-case name. A missing one has nothing. */
export function entriesUnder(entries: Entry[], name: string): Entry[] {
  const folder = entryNamed(entries, name);
  return folder ? entriesOf(folder) : [];
}

/** The paths of all files in a folder and below it, sorted. */
export function filesBelow(folder: string): string[] {
  return entriesOf(folder).flatMap(({ path, isFolder }) => isFolder ? filesBelow(path) : [path])
    .sort();
}

/** A file's bytes as they are, after a quick refusal of anything too large or not a file. */
export function readBytes(path: string, maxBytes: number = MAX_FILE_BYTES): Uint8Array {
  const info = statOf(path);
  if (!info) throw new UserError(`${path}: there is no such file. Check the path.`);
  if (!info.isFile) throw new UserError(`${path} is not a plain file. Name a file instead.`);
  if (info.size > maxBytes) {
    const sizes = `${Math.ceil(info.size / MIB)} MiB, and the limit is ${maxBytes / MIB} MiB`;
    throw new UserError(`${path} is too large: it has ${sizes}. Use a smaller file.`);
  }
  return Deno.readFileSync(path);
}

/** A text file however it was saved: see `normalise`. */
export function readText(path: string, maxBytes?: number): string {
  return decode(normalise(readBytes(path, maxBytes)));
}

/** Writes a file whole or not at all, replacing what is there. For files that the judge owns. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  throughDraft(path, content, (draft) => Deno.renameSync(draft, path));
}

/** Writes a new file whole or not at all. Returns `false`, and changes nothing, if it exists. */
export function writeNew(path: string, content: string | Uint8Array): boolean {
  try {
    throughDraft(path, content, (draft) => {
      try {
        Deno.linkSync(draft, path);
      } catch (error) {
        if (error instanceof Deno.errors.AlreadyExists) throw error;
        // Some file systems have no hard links.
        Deno.writeFileSync(path, Deno.readFileSync(draft), { createNew: true });
      }
    });
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.AlreadyExists && statOf(path)) return false;
    throw error;
  }
}

function throughDraft(
  path: string,
  content: string | Uint8Array,
  publish: (draft: string) => void,
): void {
  Deno.mkdirSync(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${basename(path)}.${crypto.randomUUID().slice(0, 8)}.draft`);
  try {
    Deno.writeFileSync(draft, typeof content === "string" ? encode(content) : content);
    // Without this, a power cut could leave the new name on an empty file.
    using written = Deno.openSync(draft, { write: true });
    written.syncDataSync();
    publish(draft);
  } finally {
    remove(draft);
  }
}

/** Removes a file or a whole folder, if it is there. */
export function remove(path: string): void {
  try {
    Deno.removeSync(path, { recursive: true });
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}

export function isWithin(path: string, folder: string): boolean {
  return !/^\.\.(\/|$)/.test(relative(folder, path));
}

export function fileUrl(path: string): string {
  return "file://" + path.split("/").map(encodeURIComponent).join("/").replaceAll("'", "%27");
}
