import type { Entry } from "../support/files.ts";
import { entryNamed } from "../support/entry_named.ts";
import { plainCases } from "./plain/plain_cases.ts";

/** A kata of docs/kata-format.md, a Kattis problem package, or a bare folder of cases. */
export type Format = "kata" | "package" | "plain";

export function formatOf(entries: Entry[]): Format {
  if (entryNamed(entries, "problem.yaml")) return "package";
  if (entryNamed(entries, "fixtures")) return "kata";
  return plainCases(entries).length > 0 ? "plain" : "kata";
}
