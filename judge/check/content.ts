import { MIB, readBytes } from "../support/files.ts";
import { normalise, utf16Of } from "../support/text.ts";

/** Bytes that are read a piece at a time, so that a large output is never held whole. */
export interface Content {
  size: number;
  /** Fills `into` from `offset`, as far as the content goes, and returns how many bytes that was. */
  read(offset: number, into: Uint8Array): number;
}

export function contentOf(bytes: Uint8Array): Content {
  return {
    size: bytes.length,
    read(offset, into): number {
      const piece = bytes.subarray(offset, offset + into.length);
      into.set(piece);
      return piece.length;
    },
  };
}

/** A file's content. A small one is read at once; a large one must stay until it has been used. */
export function fileContent(path: string, size: number = Deno.statSync(path).size): Content {
  if (size <= MIB) return contentOf(size === 0 ? new Uint8Array() : Deno.readFileSync(path));
  return {
    size,
    read(offset, into): number {
      using file = Deno.openSync(path);
      file.seekSync(offset, Deno.SeekMode.Start);
      let filled = 0;
      while (filled < into.length) {
        const count = file.readSync(into.subarray(filled));
        if (!count) break;
        filled += count;
      }
      return filled;
    },
  };
}

/**
 * A file that a program has written, if it is there. Anything but a regular file is empty, since a
 * symbolic link would let the program pass off a file that it cannot read itself.
 */
export function writtenContent(path: string): Content | undefined {
  try {
    const { isFile, size } = Deno.lstatSync(path);
    return fileContent(path, isFile ? size : 0);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}

/** A file that a person saved, and so may be in UTF-16. */
export function savedContent(path: string): Content {
  const content = fileContent(path);
  return utf16Of(slice(content, 0, 2)) ? contentOf(normalise(readBytes(path))) : content;
}

export function slice(content: Content, start: number = 0, end: number = Infinity): Uint8Array {
  const bytes = new Uint8Array(Math.max(0, Math.min(end, content.size) - start));
  return bytes.subarray(0, content.read(start, bytes));
}
