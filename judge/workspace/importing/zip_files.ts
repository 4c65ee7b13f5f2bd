import { dirname } from "node:path";
import type { Readable } from "node:stream";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { fileContent, slice } from "../../check/content.ts";
import { UserError } from "../../support/errors.ts";
import { MIB } from "../../support/files.ts";
import { decode } from "../../support/text.ts";
import { isLitter, refusal, type SourceFile } from "./source_files.ts";

const [FILE_TYPE, PLAIN_FILE, FOLDER] = [0o170000, 0o100000, 0o040000];
const MAX_NAME_LENGTH = 255;
const MAX_ENTRIES = 0xffff;
/** Past this size, an archive that swells by more than this ratio is taken for a bomb. */
const SUSPECT = { bytes: 100 * MIB, ratio: 500 };
const DAMAGED = "it is not a zip archive, or it is damaged. Download it again, or name a folder.";
const UNPACK = "If you trust it, unpack it yourself.";
/** How tar, gzip, bzip2, xz, zstd, 7z and RAR files begin, in hexadecimal. */
const OTHER_ARCHIVE =
  /^(?!504b)(.{514}7573746172|1f8b|425a68|fd377a585a|28b52ffd|377abcaf|52617221)/;
/** Names are read as UTF-8, which macOS writes without saying so. */
const OPTIONS = { autoClose: false, decodeStrings: false, validateEntrySizes: false };

/** The files can be copied until `cleanup` is disposed of. */
export async function zipFiles(archive: string, cleanup: DisposableStack): Promise<SourceFile[]> {
  const content = fileContent(archive);
  if (OTHER_ARCHIVE.test(slice(content, 0, 262).toHex())) {
    throw refusal(archive, "only zip archives are read. Unpack this one, and import the folder.");
  }
  const damaged = (error: Error): never => {
    throw error instanceof UserError || isSystemError(error) ? error : refusal(archive, DAMAGED);
  };
  const zip = await yauzl.openPromise(archive, OPTIONS).catch(damaged);
  cleanup.defer(() => zip.close());
  if (zip.entryCount > MAX_ENTRIES) throw refusal(archive, `it has too many files. ${UNPACK}`);
  const files = new Map<string, SourceFile>();
  let total = 0;
  for (const entry of await Array.fromAsync<Entry>(zip.eachEntry()).catch(damaged)) {
    const [path, size] = [decode(entry.fileName), entry.uncompressedSize];
    const parts = path.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
    const problem = problemWith(entry, path);
    if (problem) throw refusal(archive, `its entry ${path.slice(0, 200)} ${problem}.`);
    total += size;
    if (/[/\\]$/.test(path) || parts.length === 0 || parts.some(isLitter)) continue;
    const name = parts.join("/");
    if (files.has(name)) throw refusal(archive, `it has ${name} twice.`);
    const unpack = async (to: string): Promise<void> => {
      // Where letter case does not count, two names can be one file.
      await Deno.writeFile(to, new Uint8Array(), { createNew: true }).catch((error) => {
        const isTaken = error instanceof Deno.errors.AlreadyExists;
        throw isTaken ? refusal(archive, "two of its entries have one name.") : error;
      });
      // It starts to inflate at once, and may still fail after the loop has been left.
      const stream: Readable = (await zip.openReadStreamPromise(entry)).on("error", () => {});
      let [written, crc] = [0, 0];
      for await (const bytes of stream) {
        written += bytes.length;
        if (written > size) throw refusal(archive, `${name} is larger than the archive declares.`);
        crc = crc32(bytes, crc);
        Deno.writeFileSync(to, bytes, { append: true });
      }
      if (written !== size || crc !== entry.crc32) throw refusal(archive, DAMAGED);
    };
    const isExecutable = Boolean(entry.externalFileAttributes >>> 16 & 0o100);
    files.set(name, { name, size, isExecutable, copyTo: (to) => unpack(to).catch(damaged) });
  }
  for (const name of files.keys()) {
    for (let folder = dirname(name); folder !== "."; folder = dirname(folder)) {
      if (files.has(folder)) throw refusal(archive, `it has ${folder} as a file and as a folder.`);
    }
  }
  if (total > SUSPECT.bytes && total > SUSPECT.ratio * content.size) {
    const size = `${Math.ceil(total / MIB)} MiB, over ${SUSPECT.ratio} times its size`;
    throw refusal(archive, `it is too large: it unpacks to ${size}. ${UNPACK}`);
  }
  return [...files.values()];
}

/** yauzl comes without types. */
interface Entry {
  fileName: Uint8Array;
  uncompressedSize: number;
  crc32: number;
  externalFileAttributes: number;
  canDecodeFileData(): boolean;
}

/** Such as a full disk, as against what yauzl and zlib find wrong with the archive. */
function isSystemError({ message }: Error): boolean {
  return /\(os error \d+\)|^E[A-Z]+:/.test(message);
}

function problemWith(entry: Entry, path: string): string | undefined {
  if (/^([/\\]|[a-z]:)/i.test(path)) return "is an absolute path";
  if (path.split(/[/\\]/).includes("..")) {
    return 'has ".." in its path, which could lead out of the package';
  }
  if (path.length > MAX_NAME_LENGTH) return "has too long a name";
  if (path.includes("\0")) return "has a NUL in its name";
  if (![0, PLAIN_FILE, FOLDER].includes(entry.externalFileAttributes >>> 16 & FILE_TYPE)) {
    return "is a link, or otherwise not a file";
  }
  if (!entry.canDecodeFileData()) {
    return "is encrypted or not deflated. Unpack the archive yourself";
  }
}
