import type { ScoreArgs } from "@judge";
import { parseAnswer } from "./rules/answer.ts";
import { pointsOf } from "./rules/scan.ts";
import { parseScenario } from "./rules/scenario.ts";

export function score({ input, answer }: ScoreArgs): number {
  const scenario = parseScenario(input);
  return pointsOf(parseAnswer(answer, scenario), scenario);
}
