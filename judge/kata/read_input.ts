import { UserError } from "../support/errors.ts";
import { MIB, readBytes, statOf } from "../support/files.ts";

const MAX_JOINED_BYTES = 1024 * MIB;

/** An input file's bytes. Google's archive splits its largest into `.in.part00`, `.part01` and on. */
export function readInput(path: string): Uint8Array {
  const [, stem, zeros] = path.match(/^(.*\.in\.part)(0+)$/is) ?? [];
  if (stem === undefined) return readBytes(path);
  const partAt = (index: number): string => stem + String(index).padStart(zeros.length, "0");
  const sizes: number[] = [];
  for (let info; (info = statOf(partAt(sizes.length)));) sizes.push(info.size);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total > MAX_JOINED_BYTES) {
    throw new UserError(`${path}: its parts are over ${MAX_JOINED_BYTES / MIB} MiB together.`);
  }
  const joined = new Uint8Array(total);
  sizes.reduce((at, size, index) => {
    joined.set(readBytes(partAt(index)), at);
    return at + size;
  }, 0);
  return joined;
}
