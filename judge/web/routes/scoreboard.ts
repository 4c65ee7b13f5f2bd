/** A scored kata's bests, beside how its contest went. */
import { Hono } from "hono";
import type { KataCode } from "../../engine/kata_code.ts";
import { nextStepWords, rankWords } from "../../report/placing.ts";
import { scoreText } from "../../report/score_text.ts";
import { Scorekeeper, shortName, sumOf } from "../../scoring/scoreboard.ts";
import { readOfficial } from "../../workspace/official.ts";
import { selectCases } from "../../workspace/select_cases.ts";
import { notFound } from "../call.ts";
import type { ShownScoreboard } from "../protocol.ts";
import type { Work } from "../work.ts";

export function scoreboardRoutes(work: Work): Hono {
  return new Hono().get("/api/katas/:kata/scoreboard", (call) => work.withCode(call, scoreboard));
}

async function scoreboard(code: KataCode): Promise<ShownScoreboard> {
  const { kata, context } = code;
  if (!kata.grader.scorer) throw notFound(`${kata.name} has no scores.`);
  const cases = selectCases(kata, { context });
  const { rows, standings, standingsSource, ranks } = await new Scorekeeper(code).board(cases, []);
  const columns = [{ label: "your best", scores: rows.map(({ best }) => best?.score) }];
  columns.push(...standings);
  const awaitsFetch = readOfficial(kata) && !cases.some(({ group }) => group === "official");
  return {
    scenarios: rows.map(shortName),
    columns: columns.map(({ label, scores }) => ({
      label,
      scores: scores.map(scoreText),
      total: scoreText(sumOf(scores)),
    })),
    rank: ranks.best && rankWords(ranks.best),
    nextStep: ranks.best && nextStepWords(ranks.best),
    source: standings.length > 0 || ranks.best ? standingsSource : undefined,
    fetchCommand: awaitsFetch ? `${context.invocation} fetch ${kata.name}` : undefined,
  };
}
