/**
 * Lists a zip archive from its central directory (PKWARE's APPNOTE, section 4.3). fflate inflates;
 * its own reader is not used, since it hides which entries are links and holds the archive whole.
 */
import { dirname } from "node:path";
import { crc32 } from "node:zlib";
import { Inflate } from "fflate";
import { type Content, fileContent, slice } from "../../check/content.ts";
import { UserError } from "../../support/errors.ts";
import { MIB } from "../../support/files.ts";
import { decode } from "../../support/text.ts";
import { isLitter, refusal, type SourceFile } from "./source.ts";

const END_RECORD = { signature: 0x06054b50, size: 22 };
const ENTRY_RECORD = { signature: 0x02014b50, size: 46 };
const LOCAL_RECORD = { signature: 0x04034b50, size: 30 };
const [STORED, DEFLATED] = [0, 8];
const [FILE_TYPE, PLAIN_FILE, FOLDER] = [0o170000, 0o100000, 0o040000];
const MAX_NAME_LENGTH = 255;
const MAX_DIRECTORY_BYTES = 32 * MIB;
/** Deflate packs a thousandfold at most, so one piece never swells beyond 64 MiB. */
const PIECE_BYTES = 2 ** 16;
/** Past this size, an archive that swells by more than this ratio is taken for a bomb. */
const SUSPECT = { bytes: 100 * MIB, ratio: 500 };
const DAMAGED = "it is not a zip archive, or it is damaged. Download it again, or name a folder.";
/** How tar, gzip, bzip2, xz, zstd, 7z and RAR files begin, in hexadecimal. */
const OTHER_ARCHIVE = /^(.{514}7573746172|1f8b|425a68|fd377a585a|28b52ffd|377abcaf|52617221)/;

interface Entry {
  name: string;
  isEncrypted: boolean;
  method: number;
  crc: number;
  packedSize: number;
  size: number;
  mode: number;
  offset: number;
}

export function zipFiles(archive: string): SourceFile[] {
  const content = fileContent(archive);
  const head = slice(content, 0, Math.min(content.size, 262)).toHex();
  if (!head.startsWith("504b") && OTHER_ARCHIVE.test(head)) {
    throw refusal(archive, "only zip archives are read. Unpack this one, and import the folder.");
  }
  const entries = guarded(archive, () => readDirectory(content));
  const files = new Map<string, SourceFile>();
  for (const entry of entries) {
    const parts = entry.name.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
    const problem = problemWith(entry, parts);
    if (problem) throw refusal(archive, `its entry ${entry.name.slice(0, 200)} ${problem}.`);
    if (/[/\\]$/.test(entry.name) || parts.length === 0 || parts.some(isLitter)) continue;
    const name = parts.join("/");
    if (files.has(name)) throw refusal(archive, `it has ${name} twice.`);
    files.set(name, {
      name,
      size: entry.size,
      isExecutable: Boolean(entry.mode & 0o100),
      copyTo: (path) => guarded(archive, () => unpack(entry, { content, path })),
    });
  }
  for (const name of files.keys()) {
    for (let folder = dirname(name); folder !== "."; folder = dirname(folder)) {
      if (files.has(folder)) throw refusal(archive, `it has ${folder} as a file and as a folder.`);
    }
  }
  const total = entries.reduce((sum, { size }) => sum + size, 0);
  if (total > SUSPECT.bytes && total > SUSPECT.ratio * content.size) {
    const size = `${Math.ceil(total / MIB)} MiB, over ${SUSPECT.ratio} times its size`;
    throw refusal(
      archive,
      `it is too large: it unpacks to ${size}. If you trust it, unpack it yourself.`,
    );
  }
  return [...files.values()];
}

function problemWith(
  { name, mode, isEncrypted, method }: Entry,
  parts: string[],
): string | undefined {
  if (/^([/\\]|[a-z]:)/i.test(name)) return "is an absolute path";
  if (parts.includes("..")) return 'has ".." in its path, which could lead out of the package';
  if (name.length > MAX_NAME_LENGTH) return "has too long a name";
  if (name.includes("\0")) return "has a NUL in its name";
  if (![0, PLAIN_FILE, FOLDER].includes(mode & FILE_TYPE)) {
    return "is a link, or otherwise not a file";
  }
  if (isEncrypted) return "is encrypted. Unpack the archive yourself";
  if (method !== STORED && method !== DEFLATED) {
    return "is not deflated. Unpack the archive yourself";
  }
}

class BadArchive extends Error {}

/** Reading past a record's end and failing to inflate both mean a damaged archive. */
function guarded<T>(archive: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadArchive) throw refusal(archive, error.message || DAMAGED);
    const isInflateError = typeof (error as { code?: unknown }).code === "number";
    if (error instanceof RangeError || isInflateError) throw refusal(archive, DAMAGED);
    if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
    throw new UserError(`${archive}: two of its entries have one name. Nothing was imported.`);
  }
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function readDirectory(content: Content): Entry[] {
  const tail = viewOf(slice(content, Math.max(0, content.size - END_RECORD.size - 0xffff)));
  let end = tail.byteLength - END_RECORD.size;
  while (tail.getUint32(end, true) !== END_RECORD.signature) end--;
  const count = tail.getUint16(end + 10, true);
  const [size, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (count === 0xffff || start === 0xffffffff || size > MAX_DIRECTORY_BYTES) {
    throw new BadArchive("it is too large, or in the ZIP64 format. Unpack it yourself.");
  }
  const bytes = slice(content, start, start + size);
  const directory = viewOf(bytes);
  let at = 0;
  return Array.from({ length: count }, () => {
    const short = (offset: number): number => directory.getUint16(at + offset, true);
    const long = (offset: number): number => directory.getUint32(at + offset, true);
    if (long(0) !== ENTRY_RECORD.signature) throw new BadArchive();
    const entry = {
      name: decode(bytes.subarray(at + ENTRY_RECORD.size, at + ENTRY_RECORD.size + short(28))),
      isEncrypted: Boolean(short(8) & 1),
      method: short(10),
      crc: long(16),
      packedSize: long(20),
      size: long(24),
      mode: long(38) >>> 16,
      offset: long(42),
    };
    at += ENTRY_RECORD.size + short(28) + short(30) + short(32);
    return entry;
  });
}

function unpack(entry: Entry, { content, path }: { content: Content; path: string }): void {
  const header = viewOf(slice(content, entry.offset, entry.offset + LOCAL_RECORD.size));
  if (header.getUint32(0, true) !== LOCAL_RECORD.signature) throw new BadArchive();
  const start = entry.offset + LOCAL_RECORD.size + header.getUint16(26, true) +
    header.getUint16(28, true);
  const end = start + entry.packedSize;
  if (end > content.size) throw new BadArchive();
  using file = Deno.openSync(path, { write: true, createNew: true });
  let [size, crc] = [0, 0];
  const write = (bytes: Uint8Array): void => {
    size += bytes.length;
    if (size > entry.size) {
      throw new BadArchive(`${entry.name} is larger than the archive declares.`);
    }
    if (bytes.length > 0) crc = crc32(bytes, crc);
    for (let written = 0; written < bytes.length;) {
      written += file.writeSync(bytes.subarray(written));
    }
  };
  const inflate = entry.method === DEFLATED ? new Inflate(write) : undefined;
  for (let at = start; at < end; at += PIECE_BYTES) {
    const piece = slice(content, at, Math.min(end, at + PIECE_BYTES));
    if (inflate) inflate.push(piece, at + PIECE_BYTES >= end);
    else write(piece);
  }
  if (size !== entry.size || crc !== entry.crc) throw new BadArchive();
}
