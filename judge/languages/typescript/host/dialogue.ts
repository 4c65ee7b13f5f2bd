import { type InteractArgs, Reader, Rejection } from "../../../mod.ts";
import { type HookReply, refusalIn } from "../../hook_protocol.ts";
import { writeStdout } from "./streams.ts";

const LF = 10;
const decoder = new TextDecoder();
const buffer = new Uint8Array(2 ** 16);
let unread = buffer.subarray(0, 0);
let consumed = 0;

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

/** Has `interact` talk to the program, and ends the process as a Kattis validator does. */
export async function playDialogue(
  interact: (args: Record<keyof InteractArgs, unknown>) => Promise<HookReply>,
  { inputFile, feedback }: { inputFile: string; feedback: string },
): Promise<never> {
  // What a hook prints for its author must not reach the program.
  console.log = console.info = console.debug = console.error;
  const send: InteractArgs["send"] = (...words) => writeStdout(words.join(" ") + "\n");
  const input = Deno.readTextFileSync(inputFile);
  const reply = await interact({ input, send, receive });
  if (reply.crash !== undefined) {
    console.error(reply.crash);
    Deno.exit(1);
  }
  const refusal = refusalIn(reply, "the kata refuses this dialogue");
  if (refusal) Deno.writeTextFileSync(`${feedback}judgemessage.txt`, refusal.reason);
  Deno.writeTextFileSync(`${feedback}consumed.txt`, String(consumed));
  Deno.exit(refusal ? 43 : 42);
}
