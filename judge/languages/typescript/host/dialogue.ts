/**
 * Runs a kata's `interact.ts` as a Kattis interactive validator:
 * `interact_host.ts HOOK_URL INPUT ANSWER FEEDBACK_FOLDER/`, ending with 42 or 43.
 */
import { type InteractArgs, Reader, Rejection } from "../../../mod.ts";

const LF = 10;
const [url, inputFile, , feedback] = Deno.args;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const buffer = new Uint8Array(2 ** 16);
let unread = buffer.subarray(0, 0);
let consumed = 0;

function send(...words: (string | number)[]): void {
  const bytes = encoder.encode(words.join(" ") + "\n");
  for (let sent = 0; sent < bytes.length;) sent += Deno.stdout.writeSync(bytes.subarray(sent));
}

function nextLine(): string | undefined {
  let line = "";
  for (;;) {
    const lineFeed = unread.indexOf(LF);
    const taken = unread.subarray(0, lineFeed < 0 ? unread.length : lineFeed + 1);
    line += decoder.decode(taken, { stream: true });
    consumed += taken.length;
    unread = unread.subarray(taken.length);
    if (lineFeed >= 0) return line;
    const count = Deno.stdin.readSync(buffer);
    if (!count) return line || undefined;
    unread = buffer.subarray(0, count);
  }
}

function receive(): Reader {
  for (let line; (line = nextLine()) !== undefined;) {
    if (/[^\t-\r ]/.test(line)) return new Reader(line);
  }
  throw new Rejection("your program ended before the dialogue was over");
}

async function play(): Promise<string | undefined> {
  const { interact } = await import(url);
  if (typeof interact !== "function") {
    console.error("It must export a function called interact. See docs/kata-format.md.");
    Deno.exit(1);
  }
  try {
    const args: InteractArgs = { input: Deno.readTextFileSync(inputFile), send, receive };
    const result = await interact(args);
    // As in check.ts, `false` and a reason in words refuse.
    if (result !== false && typeof result !== "string") return undefined;
    return result || "the kata refuses this dialogue";
  } catch (error) {
    if (error instanceof Rejection) return error.message;
    throw error;
  }
}

// What a hook prints for its author must not reach the program.
console.log = console.info = console.debug = console.error;
const refusal = await play();
if (refusal !== undefined) Deno.writeTextFileSync(`${feedback}judgemessage.txt`, refusal);
Deno.writeTextFileSync(`${feedback}consumed.txt`, String(consumed));
Deno.exit(refusal === undefined ? 42 : 43);
