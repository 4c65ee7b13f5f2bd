/**
 * Calls a function on hundreds of inputs in one process, for the price of judging a few. It only
 * points at inputs that are worth judging: no verdict comes from here.
 */
import { basename, dirname, join } from "node:path";
import { slice } from "../../check/content.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import { boundsFor } from "../../engine/limits.ts";
import { planFor } from "../../languages/plan.ts";
import { Runner } from "../../process/runner.ts";
import { fileUrl } from "../../support/files.ts";
import { decode, encode } from "../../support/text.ts";

export interface Batch {
  /** One for each input, up to the one that hung or ended the process. `null` is a crash. */
  outputs: string[];
  cpuMs: number;
}

/** `file` exports `solution`, and is in a scratch folder. */
export async function runBatch(
  file: string,
  { code: { kata, context }, inputs, timeMs }: { code: KataCode; inputs: string[]; timeMs: number },
): Promise<Batch> {
  const quoted = JSON.stringify;
  const entry = join(dirname(file), "judge-batch.js");
  Deno.writeTextFileSync(
    entry,
    `import { answerEach } from ${
      quoted(fileUrl(join(import.meta.dirname!, "batch_host.ts")))
    };\n` +
      `await answerEach({ load: () => import(${quoted(`./${basename(file)}`)}), signature: ${
        quoted(kata.signature)
      } });`,
  );
  const program = await planFor({ file: entry, mode: "program" }, { context }).build();
  const bounds = boundsFor({ timeMs, memoryMb: 2 * kata.memoryLimitMb, clock: "cpu" });
  await using runner = new Runner(program, { context, bounds });
  using run = await runner.run(encode(quoted(inputs)));
  context.signal.throwIfAborted();
  const outputs = decode(slice(run.output())).split("\n").slice(0, -1);
  return { outputs, cpuMs: run.cpuMs ?? run.wallMs };
}
