/** The process in which a kata's hooks run. It answers one request a line; see `hooks.ts`. */
import { Random, Rejection } from "../../../mod.ts";
import type { HookReply, HookRequest } from "../../hooks.ts";
import { readStdin, REPLY_MARK, writeStdout } from "./streams.ts";

async function answer({ url, name, args }: HookRequest): Promise<HookReply> {
  try {
    const hook = (await import(url))[name];
    if (typeof hook !== "function") {
      return { crash: `it must export a function called ${name}. See docs/kata-format.md.` };
    }
    const value = await hook(
      typeof args.seed === "number" ? { ...args, random: new Random(args.seed) } : args,
    );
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

// The judge sends the next request only after the reply.
for (let request; (request = readStdin({ toLineEnd: true }));) {
  writeStdout(`\n${REPLY_MARK}${JSON.stringify(await answer(JSON.parse(request)))}\n`);
}
Deno.exit(0);
