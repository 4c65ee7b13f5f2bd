/** Blocking standard streams, for the judge's code in child processes. */
import { REPLY_MARK } from "../../../process/replies.ts";

/** No more of the input than it takes to end on a whole line, or the rest of it. */
export function readLines(): string {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(2 ** 16);
  let text = "";
  for (let count; (count = Deno.stdin.readSync(buffer));) {
    text += decoder.decode(buffer.subarray(0, count), { stream: true });
    if (buffer[count - 1] === 10) break;
  }
  return text;
}

export function writeStdout(text: string): void {
  const bytes = new TextEncoder().encode(text);
  for (let sent = 0; sent < bytes.length;) sent += Deno.stdout.writeSync(bytes.subarray(sent));
}

export function reply(value: unknown): void {
  writeStdout(`${REPLY_MARK}${JSON.stringify(value)}\n`);
}
