import assert from "node:assert/strict";
import { isNearMiss } from "../process/bad_ending.ts";
import { defaultJobs } from "./limits.ts";

Deno.test("the default number of jobs fits the processors and the free memory", () => {
  const jobs = (freeMb) => defaultJobs(256, { cores: 8, freeBytes: freeMb * 2 ** 20 });
  assert.deepEqual([jobs(100), jobs(800), jobs(64_000)], [1, 3, 8]);
});

Deno.test("a time-out across the machine's sleep is run again, and a plain one is not", () => {
  assert.ok(isNearMiss({ stop: "active", suspended: true }, { verdict: "TLE" }));
  assert.ok(!isNearMiss({ stop: "active", suspended: false }, { verdict: "TLE" }));
});
