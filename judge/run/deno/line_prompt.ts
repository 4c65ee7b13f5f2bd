/** Deno's `prompt` gives `null` unless it has a terminal. Importing this makes it read the input. */
let lines: string[] = [];

function readLines(): string[] {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(2 ** 16);
  let text = "";
  // No further than a line's end, since in a dialogue the rest has yet to be sent.
  for (let count; !text.endsWith("\n") && (count = Deno.stdin.readSync(buffer));) {
    text += decoder.decode(buffer.subarray(0, count), { stream: true });
  }
  return text === "" ? [] : text.replace(/\n$/, "").split("\n").reverse();
}

globalThis.prompt = (): string | null => {
  if (lines.length === 0) lines = readLines();
  return lines.pop() ?? null;
};
