import { join } from "node:path";
import { build } from "../../build/build.ts";
import { BuildFailure } from "../../build/build_failure.ts";
import { slice, writtenContent } from "../../check/content.ts";
import { characterStart, visible } from "../../check/visible.ts";
import type { Trial } from "../../engine/trial.ts";
import { KNOWN_TOOLS, LANGUAGES } from "../../languages/built_in.ts";
import { abilityOf, type Tracing } from "../../languages/language.ts";
import type { Step } from "../../languages/trace_record.ts";
import { badEnding } from "../../process/bad_ending.ts";
import { boundsFor } from "../../process/limits.ts";
import { Runner } from "../../process/runner.ts";
import { UserError } from "../../support/errors.ts";
import { readBytes, remove } from "../../support/files.ts";
import { decode, withCommas } from "../../support/text.ts";
import { refuseInteractive } from "../generated_inputs.ts";
import { objectLooks } from "./object_looks.ts";
import { readRecord } from "./read_record.ts";
import { subscriptsIn } from "./subscripts.ts";
import { BOUNDS, LARGEST_INPUT_BYTES, RECORDING_SECONDS, type Trace } from "./trace.ts";

/** A run keeps this much of the start of each stream. */
const PRINTED_BYTES = 8192;
const RECORDER_MB = 128;

export async function tracingOf({ plan: { language } }: Trial): Promise<Tracing> {
  const tracing = await abilityOf(language, "tracing");
  if (tracing) return tracing;
  const able = LANGUAGES.filter(({ abilities }) => abilities?.tracing).map(({ name }) => name);
  const names = new Intl.ListFormat("en-GB").format(able);
  throw new UserError(`${language?.name ?? "This program"} cannot be traced. Only ${names} can.`);
}

/** Why `input` cannot be traced, if so. */
export function sizeProblem({ length }: Uint8Array): string | undefined {
  if (length <= LARGEST_INPUT_BYTES) return undefined;
  const [size, most] = [length, LARGEST_INPUT_BYTES].map(withCommas);
  return `too large to step through: it has ${size} bytes, and the limit is ${most}`;
}

/** Runs the attempt on one input with a recorder, in a build and a process of its own. */
export async function recordTrace(trial: Trial, input: Uint8Array): Promise<Trace> {
  const { code, built, candidate, plan } = trial;
  refuseInteractive(code.kata);
  const tracing = await tracingOf(trial);
  if (built instanceof BuildFailure) throw new UserError(`It does not build.\n${built.message}`);
  const problem = sizeProblem(input);
  if (problem) throw new UserError(`This input is ${problem}.`);
  const [language, source] = [plan.language!, plan.source!];
  const context = await code.contextFor(source.path);

  await using held = new AsyncDisposableStack();
  const folder = held.adopt(Deno.realPathSync(Deno.makeTempDirSync({ prefix: "judge-" })), remove);
  const file = join(folder, "trace");
  Deno.writeTextFileSync(file, "");
  const staging = await tracing.stage(source, {
    language,
    context,
    recording: { ...BOUNDS, file },
  });
  const recorder = await build(source, {
    toolchain: language,
    staging,
    kind: {},
    known: KNOWN_TOOLS,
    context,
  });
  const memoryMb = trial.limits.memoryMb + RECORDER_MB;
  const limits = { timeMs: RECORDING_SECONDS * 1000, memoryMb, clock: "cpu" } as const;
  const runner = held.use(
    new Runner({ ...recorder, caller: built.caller }, {
      context,
      bounds: { ...boundsFor(limits), cpuMs: limits.timeMs },
      env: { JUDGE_TIME_LIMIT_MS: String(trial.limits.timeMs) },
      args: candidate.args,
      access: { write: [file] },
    }),
  );
  using run = await runner.run(input);
  context.signal.throwIfAborted();
  if (decode(readBytes(source.path)) !== decode(plan.saved!)) {
    throw new UserError("The file was changed while its run was recorded. Try again.");
  }

  const record = writtenContent(file);
  const { scopes, steps, cut } = readRecord(
    record ? decode(slice(record, 0, 2 * BOUNDS.bytes)) : "",
  );
  const ending = cut ? undefined : badEnding(run, { limits, runtime: language });
  const output = slice(run.output, 0, 2 * PRINTED_BYTES);
  const streams = [built.caller ? run.printed() : output, run.stderr()];
  const form = built.caller && plan.form;
  const args = await form?.readCase(decode(input));
  return {
    source: source.text,
    scopes,
    subscripts: subscriptsIn(tracing.codeOnly(source.text)),
    looks: args && objectLooks(steps, { contract: form!.contract, tags: code.kata.tags, args }),
    steps: withPrinted(steps, { streams, hasCrashed: ending !== undefined }),
    cut: cut ?? (ending?.verdict === "TLE" ? "time" : null),
    failure: ending && ending.verdict !== "TLE" ? ending.reason : null,
    output: decode(output),
  };
}

function withPrinted(
  steps: Step[],
  { streams, hasCrashed }: { streams: Uint8Array[]; hasCrashed: boolean },
): Trace["steps"] {
  const shown = [0, 0];
  return steps.map(({ written: _, ...step }, at) => {
    // A crash's own message would speak of the recorder.
    const sizes = steps[at + 1]?.written ?? [Infinity, hasCrashed ? 0 : Infinity];
    const printed = streams.map((bytes, stream) => {
      const [from, size] = [shown[stream], Math.min(sizes[stream], bytes.length)];
      if (size <= from) return "";
      const to = characterStart(bytes, Math.min(size, PRINTED_BYTES));
      shown[stream] = size > PRINTED_BYTES ? Infinity : to;
      return visible(bytes.subarray(from, to)) + (size > PRINTED_BYTES ? "… and more\n" : "");
    }).join("");
    return printed ? { ...step, printed } : step;
  });
}
