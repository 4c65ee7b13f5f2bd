import type { ScoreArgs } from "@judge";
import { replay } from "./rules/answer.ts";
import { parseScenario } from "./rules/scenario.ts";
import { Sleigh } from "./rules/sleigh.ts";

export function score({ input, answer }: ScoreArgs): number {
  return replay(new Sleigh(parseScenario(input)), { answer });
}
