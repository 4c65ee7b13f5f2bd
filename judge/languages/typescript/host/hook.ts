/**
 * The process in which a kata's hook runs. `hook.ts HOOK_URL` answers one request a line, and with
 * the further arguments of a Kattis interactive validator it plays one.
 */
import { Random, Rejection } from "../../../mod.ts";
import { WITHHELD } from "../../../process/replies.ts";
import type { HookReply, HookRequest } from "../../hook_protocol.ts";
import { playDialogue } from "./dialogue.ts";
import { readLines, reply, writeStdout } from "./streams.ts";

const [url, inputFile, , feedback] = Deno.args;

async function answer({ name, args }: HookRequest): Promise<HookReply> {
  const given = typeof args.seed === "number" ? { ...args, random: new Random(args.seed) } : args;
  let isWanted = false;
  const get = (): never => {
    isWanted = true;
    throw new Error("The values are withheld.");
  };
  if (args.values === WITHHELD) Object.defineProperty(given, "values", { get });
  const answered = await callHook({ name, args: given });
  return isWanted ? { value: WITHHELD } : answered;
}

async function callHook({ name, args }: HookRequest): Promise<HookReply> {
  try {
    const hook = (await import(url))[name];
    if (typeof hook !== "function") {
      return { crash: `it must export a function called ${name}. See docs/kata-format.md.` };
    }
    const value = await hook(args);
    // JSON would turn these into null, or refuse them.
    const isOdd = typeof value === "bigint" || (typeof value === "number" && !isFinite(value));
    return { value: isOdd ? { odd: String(value) } : value };
  } catch (error) {
    if (error instanceof Rejection) {
      return { rejection: { reason: error.message, line: error.line } };
    }
    const trace = error instanceof Error ? error.stack ?? error.message : String(error);
    return { crash: `it crashed: ${trace}` };
  }
}

if (feedback) {
  await playDialogue((args) => answer({ name: "interact", args }), { inputFile, feedback });
}
// The judge sends the next request only after the reply.
for (let request; (request = readLines());) {
  const answered = await answer(JSON.parse(request));
  writeStdout("\n");
  reply(answered);
}
Deno.exit(0);
