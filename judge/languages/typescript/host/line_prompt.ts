/** Deno's `prompt` gives `null` unless it has a terminal. Importing this makes it read the input. */
import { readLines } from "./streams.ts";

let lines: string[] = [];

globalThis.prompt = (): string | null => {
  // No further than a line's end, since in a dialogue the rest has yet to be sent.
  const text = lines.length === 0 && readLines();
  if (text) lines = text.replace(/\n$/, "").split("\n").reverse();
  return lines.pop() ?? null;
};
