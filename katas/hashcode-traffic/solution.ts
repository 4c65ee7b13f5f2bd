// Drafts the greens' lengths from the traffic, orders them while the cars drive, and anneals the
// result, on a simulation that redoes only what an edit touches.
// editorial.md explains the ideas, and solver/solve.ts is the place to start reading.
import { readFileSync } from "node:fs";
import process from "node:process";
import { parseCity } from "./rules/city.ts";
import { formatSchedule } from "./rules/schedule.ts";
import { solve } from "./solver/solve.ts";

const limitMs = Number(process.env.JUDGE_TIME_LIMIT_MS) || 3000;
const city = parseCity(readFileSync(0, "utf8"));
// The clock starts a little after the process does, and printing takes about as long as reading.
const marginMs = 150 + Math.min(0.08 * limitMs, 1000) + performance.now();

const schedule = solve(city, {
  deadline: limitMs - marginMs,
  log: (message) => console.error(`${(performance.now() / 1000).toFixed(1)} s, ${message}`),
});
console.log(formatSchedule(schedule, city));
