/**
 * Calls a function on hundreds of inputs in one process, for the price of judging a few. It only
 * points at inputs that are worth judging: no verdict comes from here.
 */
import { dirname, join } from "node:path";
import { slice } from "../../check/content.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import { callerFor } from "../../languages/caller.ts";
import { abilityOf } from "../../languages/language.ts";
import { planFor } from "../../languages/plan.ts";
import { boundsFor } from "../../process/limits.ts";
import { Runner } from "../../process/runner.ts";
import { decode, encode } from "../../support/text.ts";

export interface Batch {
  /** One for each input, up to the one that hung or ended the process. `null` is a crash. */
  outputs: string[];
  cpuMs: number;
}

/** `file` exports its function, and is in a scratch folder. */
export async function runBatch(
  file: string,
  { code, inputs, timeMs }: { code: KataCode; inputs: { input: string }[]; timeMs: number },
): Promise<Batch> {
  const { kata, context } = code;
  const { language, source, form } = await planFor({ file }, { ...code.callable, context });
  const { batchProgram } = (await abilityOf(language, "mutator"))!;
  const entry = join(dirname(file), `judge-batch.${language!.extensions[0]}`);
  Deno.writeTextFileSync(entry, batchProgram(file, source!.callee!));
  const program = await (await planFor({ file: entry }, { context })).build();
  const calls = await Promise.all(inputs.map(({ input }) => callerFor(form!)(encode(input))));
  const requests = calls.map(({ stdin }) => stdin.toBase64());
  const bounds = boundsFor({ timeMs, memoryMb: 2 * kata.memoryLimitMb, clock: "cpu" });
  await using runner = new Runner(program, { context, bounds });
  using run = await runner.run(encode(JSON.stringify(requests)));
  context.signal.throwIfAborted();
  const outputs = decode(slice(run.output)).split("\n").slice(0, -1);
  return { outputs, cpuMs: run.cpuMs ?? run.wallMs };
}
