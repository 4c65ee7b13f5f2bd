/** Recording a run to step through. It leaves no history. */
import { Hono } from "hono";
import * as v from "valibot";
import { recordTrace } from "../../coach/trace/record_trace.ts";
import type { Trace } from "../../coach/trace/trace.ts";
import { KataCode } from "../../engine/kata_code.ts";
import { Trial } from "../../engine/trial.ts";
import { encode } from "../../support/text.ts";
import { AttemptFile } from "../attempt_file.ts";
import { bodyOf, kataOf } from "../call.ts";
import { refuseMismatch } from "../typed_input.ts";
import type { Work } from "../work.ts";

/** `input` is a case's text, as its evidence has it. */
const requestSchema = v.object({ language: v.string(), input: v.string() });

export function tracingRoutes(work: Work): Hono {
  return new Hono().post("/api/katas/:kata/trace", async (call) => {
    const { language, input } = await bodyOf(call, requestSchema);
    const kata = await kataOf(call, work.context);
    const file = (await AttemptFile.open(kata, { language, context: work.context })).path;
    return work.stream<Trace>(async (send, context) => {
      await using code = new KataCode(kata, context);
      await using trial = await Trial.open(code, { file });
      send(await recordTrace(trial, encode(input)).catch(refuseMismatch));
    });
  });
}
