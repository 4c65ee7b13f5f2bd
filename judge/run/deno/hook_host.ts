/** The process in which a kata's hooks run. It answers one request a line; see `hooks.ts`. */
import { Random, Rejection } from "../../mod.ts";
import { type HookReply, type HookRequest, REPLY_MARK } from "./hook_protocol.ts";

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

function send(reply: HookReply): void {
  // The mark and the fresh line set a reply apart from whatever the hook printed.
  const bytes = new TextEncoder().encode(`\n${REPLY_MARK}${JSON.stringify(reply)}\n`);
  for (let sent = 0; sent < bytes.length;) sent += Deno.stdout.writeSync(bytes.subarray(sent));
}

let request = "";
for await (const chunk of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  request += chunk;
  // The judge sends the next request only after the reply.
  if (!chunk.endsWith("\n")) continue;
  send(await answer(JSON.parse(request)));
  request = "";
}
Deno.exit(0);
