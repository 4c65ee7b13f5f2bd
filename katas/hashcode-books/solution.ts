// Anneals the choice and the order of the libraries, and deals the books out among them by an exact
// matching. editorial.md explains the ideas, and solver/solve.ts is the place to start reading.
import { readFileSync } from "node:fs";
import process from "node:process";
import { formatAnswer } from "./rules/answer.ts";
import { parseScenario } from "./rules/scenario.ts";
import { solve } from "./solver/solve.ts";

const limitMs = Number(process.env.JUDGE_TIME_LIMIT_MS) || 5000;
// The clock starts a little after the process does, and printing is slow on a busy machine.
const marginMs = 300 + Math.min(0.06 * limitMs, 1200);

const scenario = parseScenario(readFileSync(0, "utf8"));
// The last allotment and the printing take about as long as the reading did.
const deadline = limitMs - marginMs - performance.now();
console.log(formatAnswer(solve(scenario, deadline)));
