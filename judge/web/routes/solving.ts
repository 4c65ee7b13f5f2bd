/** Editing and running an attempt. */
import { join } from "node:path";
import { Hono } from "hono";
import * as v from "valibot";
import { KataCode } from "../../engine/kata_code.ts";
import { Trial } from "../../engine/trial.ts";
import { shownPath } from "../../support/context.ts";
import { UserError } from "../../support/errors.ts";
import { isFile, readText, statOf, writeNew } from "../../support/files.ts";
import { ownCasesFolder } from "../../workspace/select_cases.ts";
import { AttemptFile } from "../attempt_file.ts";
import { bodyOf, type Call, kataOf, notFound } from "../call.ts";
import { growthJob } from "../jobs/growth.ts";
import { forOwnInput, inputJob, judgesAnyInput, validInput } from "../jobs/input.ts";
import { judgeJob } from "../jobs/judge.ts";
import { stressJob } from "../jobs/stress.ts";
import type { JobEvent } from "../protocol.ts";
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

  for (const [name, job] of Object.entries(JOBS)) {
    routes.post(`/api/katas/:kata/jobs/${name}`, async (call) => {
      const { language, ...options } = await bodyOf(call, jobSchema);
      const kata = await kataOf(call, context);
      const file = (await AttemptFile.open(kata, { language, context })).path;
      return work.stream<JobEvent>(async (send, context) => {
        send({ type: "status", text: "building" });
        await using code = new KataCode(job === inputJob ? forOwnInput(kata) : kata, context);
        await using trial = await Trial.open(code, { file });
        send({ type: "status", text: "running" });
        const outcome = await job(trial, { ...options, send });
        context.signal.throwIfAborted();
        send({ type: "outcome", outcome });
      });
    });
  }

  routes.post("/api/katas/:kata/cases", (call) =>
    work.withCode(call, async (code) => {
      const { input } = await bodyOf(call, v.object({ input: v.string() }));
      if (!judgesAnyInput(code.kata)) {
        throw new UserError(`${code.kata.name} has no reference solution to answer this input.`);
      }
      const file = saveTyped(await validInput(input, code), ownCasesFolder(code.kata, context));
      return { path: shownPath(file, context) };
    }));
  return routes;
}

/** Saves an input as the first free `typed-N.in`. With no `.out` beside it, the reference answers. */
function saveTyped(input: string, folder: string): string {
  for (let number = 1;; number++) {
    const stem = join(folder, `typed-${number}`);
    if (isFile(`${stem}.in`) && readText(`${stem}.in`) === input) return `${stem}.in`;
    const isTaken = [".in", ".out", ".ans"].some((extension) => statOf(stem + extension));
    if (!isTaken && writeNew(`${stem}.in`, input)) return `${stem}.in`;
  }
}
