/** Deno's `prompt` gives `null` unless it has a terminal. Importing this makes it read the input. */
import { readStdin } from "./streams.ts";

let lines: string[] = [];

function readLines(): string[] {
  // No further than a line's end, since in a dialogue the rest has yet to be sent.
  const text = readStdin({ toLineEnd: true });
  return text === "" ? [] : text.replace(/\n$/, "").split("\n").reverse();
}

globalThis.prompt = (): string | null => {
  if (lines.length === 0) lines = readLines();
  return lines.pop() ?? null;
};
