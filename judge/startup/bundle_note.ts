/** What the cache holds on one installation's bundle. */
export interface BundleNote {
  /** What it was made from, below the project's root. */
  files: string[];
  stamp: number;
  entry: string;
}

const ROOT = `${import.meta.dirname}/../..`;

export function notePath(cache: string): string {
  let hash = 0;
  for (const letter of ROOT) hash = mixed(hash, letter.codePointAt(0)!);
  return `${cache}/bundle-${hash}.json`;
}

/** Changes when one of the files does. */
export function stampOf(files: string[]): number {
  let stamp = 0;
  for (const file of files) {
    const { size, mtime, ctime } = Deno.statSync(`${ROOT}/${file}`);
    stamp = mixed(mixed(mixed(stamp, size), Number(mtime)), Number(ctime));
  }
  return stamp;
}

function mixed(hash: number, value: number): number {
  return (hash * 127 + value) % 35_184_372_088_777;
}
