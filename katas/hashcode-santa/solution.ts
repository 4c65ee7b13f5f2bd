// Plans the night one trip at a time, each by a beam search with a beam for every second, and
// decides in hindsight what the sleigh was carrying. The beams are as wide as the time limit allows.
// editorial.md explains the ideas, and solver/solve.ts is the place to start reading.
import { readFileSync } from "node:fs";
import process from "node:process";
import { formatAnswer } from "./rules/action.ts";
import { parseScenario } from "./rules/scenario.ts";
import { solve } from "./solver/solve.ts";

const limitMs = Number(process.env.JUDGE_TIME_LIMIT_MS) || 5000;
// The clock starts a little after the process does, and printing is slow on a busy machine.
const marginMs = 130 + Math.min(0.08 * limitMs, 1500);

const actions = solve(parseScenario(readFileSync(0, "utf8")), {
  deadline: limitMs - marginMs,
  log: (message) => console.error(`${(performance.now() / 1000).toFixed(1)} s, ${message}`),
});
console.log(formatAnswer(actions).trimEnd());
