import type { Entry } from "./files.ts";

/** The entry with this lower-case name, in whatever letter case it was saved. */
export function entryNamed(entries: Entry[], name: string): string | undefined {
  return entries.find((entry) => entry.name.toLowerCase() === name)?.path;
}
