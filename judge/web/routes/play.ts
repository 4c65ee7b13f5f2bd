/** What a kata's `play.ts` needs: its script, the cases, and the best-answer store. */
import { Hono } from "hono";
import { inputOf } from "../../engine/case_data.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import { isBetter } from "../../kata/is_better.ts";
import type { Case } from "../../kata/kata.ts";
import { withLine } from "../../languages/hook_protocol.ts";
import type { PlayableCase, Submitted } from "../../library/hooks.ts";
import { Scorekeeper } from "../../scoring/scoreboard.ts";
import { UserError } from "../../support/errors.ts";
import { readText } from "../../support/files.ts";
import { decode, normalise } from "../../support/text.ts";
import { BestAnswers } from "../../workspace/best_answers.ts";
import { selectCases } from "../../workspace/select_cases.ts";
import { bundlePlay } from "../bundle.ts";
import { type Call, kataOf, notFound } from "../call.ts";
import type { Work } from "../work.ts";

export function playRoutes(work: Work): Hono {
  const { context } = work;
  const routes = new Hono();
  const scriptOf = async (call: Call): Promise<string> => {
    const kata = await kataOf(call, context);
    const file = kata.files.play;
    if (!file) throw notFound(`${kata.name} has no play.ts, so there is nothing to play.`);
    if (kata.foreign) {
      throw new UserError(`${kata.name} is imported, and a play.ts cannot be confined.`);
    }
    if (context.sandbox) {
      throw new UserError("A play.ts cannot be confined. To run it, serve without --sandbox.");
    }
    return await work.track(() => bundlePlay(file, context));
  };

  routes.get("/katas/:kata/play.js", async (call) => {
    const headers = { "content-type": "text/javascript; charset=utf-8" };
    // A failed import tells the page nothing, so the script itself carries the complaint.
    const script = await scriptOf(call).catch((error) =>
      `throw new Error(${JSON.stringify(work.explain(error))});`
    );
    return call.body(script, 200, headers);
  });
  routes.get("/api/katas/:kata/play/cases", (call) => work.withCode(call, playableCases));
  routes.get("/api/katas/:kata/play/case", (call) =>
    work.withCode(call, ({ kata }) => {
      const [{ name, group }] = selectCases(kata, {
        context,
        only: [call.req.query("case") ?? ""],
      });
      if (group === "hard") throw notFound(`${name} is in the bonus tier, which is not played.`);
      return Promise.resolve({ name });
    }));
  routes.get("/api/katas/:kata/play/input", (call) =>
    work.withCode(call, async (code) => {
      const input = await inputOf(namedCase(call, code), code);
      const best = code.kata.grader.scorer && await new BestAnswers(code).standing(input);
      return { input: decode(input), bestAnswer: best ? readText(best.file) : null };
    }));
  routes.post("/api/katas/:kata/play/answers", (call) =>
    work.withCode(call, async (code) => {
      const answer = normalise(new Uint8Array(await call.req.arrayBuffer()));
      return await submit(answer, { scenario: namedCase(call, code), code });
    }));
  return routes;
}

/** The page has its names from `playableCases`, and `fetch` may have replaced those since. */
function namedCase(call: Call, { kata, context }: KataCode): Case {
  const name = call.req.query("case") ?? "";
  const found = selectCases(kata, { context, hard: true }).find((each) => each.name === name);
  if (found) return found;
  throw notFound(`${kata.name} has no case called "${name}" now. Reload the page for its cases.`);
}

async function playableCases(code: KataCode): Promise<PlayableCase[]> {
  const cases = selectCases(code.kata, { context: code.context });
  if (!code.kata.grader.scorer) {
    return cases.map(({ name }) => ({ name, best: null, standings: [] }));
  }
  const { rows, standings } = await new Scorekeeper(code).board(cases, []);
  return rows.map(({ name, best }, row) => ({
    name,
    best: best?.score ?? null,
    standings: standings.flatMap(({ label, scores }) =>
      scores[row] === undefined ? [] : [{ label, score: scores[row] }]
    ),
  }));
}

async function submit(
  answer: Uint8Array,
  { scenario, code }: { scenario: Case; code: KataCode },
): Promise<Submitted> {
  const { kata, context } = code;
  if (!kata.grader.scorer) {
    throw new UserError(`${kata.name} has no score.ts, so it takes no answers.`);
  }
  const input = await inputOf(scenario, code);
  const score = await code.score({ input: decode(input), answer: decode(answer) });
  if (typeof score !== "number") return { valid: false, reason: withLine(score) };
  const scored = { name: scenario.name, input, answer, score, late: false };
  const origin = { command: `${context.invocation} serve`, source: null };
  const { best, previous } = await new BestAnswers(code).offer(scored, () => origin);
  const improved = !previous || isBetter(score, { than: previous.score, kata });
  return { valid: true, score, best: best.score, improved };
}
