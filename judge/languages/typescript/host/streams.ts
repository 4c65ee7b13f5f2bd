/** Blocking standard streams, for the judge's code in child processes. */

/** Sets a reply to the judge apart from whatever else was printed. */
export const REPLY_MARK = "\x1ereply ";

/** The rest of the input; or with `toLineEnd`, no more than it takes to end on a whole line. */
export function readStdin({ toLineEnd = false } = {}): string {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(2 ** 16);
  let text = "";
  for (let count; (count = Deno.stdin.readSync(buffer));) {
    text += decoder.decode(buffer.subarray(0, count), { stream: true });
    if (toLineEnd && buffer[count - 1] === 10) break;
  }
  return text;
}

export function writeStdout(text: string): void {
  const bytes = new TextEncoder().encode(text);
  for (let sent = 0; sent < bytes.length;) sent += Deno.stdout.writeSync(bytes.subarray(sent));
}
