/** Editing and running an attempt. */
import { Hono } from "hono";
import * as v from "valibot";
import { lookForFault } from "../../coach/look_for_fault.ts";
import { KataCode } from "../../engine/kata_code.ts";
import { Trial } from "../../engine/trial.ts";
import { AttemptFile } from "../attempt_file.ts";
import { bodyOf, type Call, kataOf, notFound } from "../call.ts";
import { growthJob } from "../jobs/growth.ts";
import { inputJob } from "../jobs/input.ts";
import { judgeJob } from "../jobs/judge.ts";
import { stressJob } from "../jobs/stress.ts";
import type { JobEvent } from "../protocol.ts";
import { inPageWords, shownFault } from "../shown.ts";
import type { Work } from "../work.ts";

const JOBS = { judge: judgeJob, input: inputJob, stress: stressJob, growth: growthJob };

const editSchema = v.object({
  text: v.string(),
  base: v.nullable(v.string()),
  keep: v.optional(v.picklist(["page", "disk"])),
});

const jobSchema = v.object({
  language: v.string(),
  hard: v.optional(v.boolean()),
  only: v.optional(v.string()),
  allCases: v.optional(v.boolean()),
  input: v.optional(v.string()),
});

export function solvingRoutes(work: Work): Hono {
  const { context } = work;
  const routes = new Hono();
  const attemptOf = async (call: Call): Promise<AttemptFile> =>
    await AttemptFile.open(await kataOf(call, context), {
      language: call.req.param("language")!,
      context,
    });

  const attempt = "/api/katas/:kata/attempts/:language";
  routes.get(attempt, async (call) => call.json((await attemptOf(call)).read()));
  routes.put(attempt, async (call) => {
    const edit = await bodyOf(call, editSchema);
    return call.json((await attemptOf(call)).save(edit));
  });
  routes.get(`${attempt}/versions`, async (call) => call.json((await attemptOf(call)).versions()));
  routes.post(`${attempt}/versions`, async (call) => {
    const { text } = await bodyOf(call, v.object({ text: v.string() }));
    return call.json((await attemptOf(call)).keepText(text));
  });
  routes.get(`${attempt}/versions/:name`, async (call) => {
    const text = (await attemptOf(call)).textOfVersion(call.req.param("name"));
    if (text === undefined) throw notFound("That version is no longer in versions/.");
    return call.json(text);
  });

  const finishable = new Map<string, AbortController>();
  for (const [name, job] of Object.entries(JOBS)) {
    routes.post(`/api/katas/:kata/jobs/${name}`, async (call) => {
      const { language, ...options } = await bodyOf(call, jobSchema);
      const kata = await kataOf(call, context);
      const file = (await AttemptFile.open(kata, { language, context })).path;
      return work.stream<JobEvent>(async (send, context) => {
        send({ type: "status", text: "building" });
        await using code = new KataCode(kata, context);
        await using trial = await Trial.open(code, { file });
        send({ type: "status", text: "running" });
        const id = crypto.randomUUID();
        const finishing = (): AbortSignal => {
          send({ type: "finishable", id });
          return finishable.getOrInsert(id, new AbortController()).signal;
        };
        const { judged, ...outcome } = await job(trial, { ...options, send, finishing })
          .finally(() => finishable.delete(id));
        context.signal.throwIfAborted();
        send({ type: "outcome", outcome: { ...outcome, notes: outcome.notes.map(inPageWords) } });
        const onStart = (): void => send({ type: "looking" });
        const failure = judged && await lookForFault(judged.report, { ...judged, trial, onStart });
        if (!failure?.fault) return;
        send({ type: "fault", name: failure.name, fault: shownFault(failure.fault, context) });
      });
    });
  }

  routes.post("/api/jobs/finish/:id", (call) => {
    finishable.get(call.req.param("id"))?.abort();
    return call.json({});
  });
  return routes;
}
