/** The runner for macOS, with real processes. These tests run on a Mac too. */
import assert from "node:assert/strict";
import { groupSamplers } from "../judge/process/darwin/sampler.ts";
import { exitOf, SYSTEMS } from "../judge/process/libc.ts";
import { familySampler } from "../judge/process/linux/sampler.ts";
import { portableLauncher } from "../judge/process/portable_launcher.ts";
import { Slot } from "../judge/process/slot.ts";
import { watch } from "../judge/process/watchdog.ts";
import { readContext } from "../judge/support/context.ts";
import { judged, ONE_CASE, program, tinyDesk } from "./add_kata.ts";
import { finished, needing, onLinux, ROOT, until } from "./harness.ts";

const PORTABLE = { env: { JUDGE_RUNNER: "portable" } };
const caseOf = async (name, flags) =>
  (await judged(name, [...ONE_CASE, ...flags], PORTABLE)).cases[0];

Deno.test(needing("the portable runner measures and limits CPU time", "gcc"), async () => {
  using desk = tinyDesk();
  const limit = ["--time-limit", "300"];
  const [burns, loops, naps] = await Promise.all([
    caseOf("processes/burns.c", ["--", "100"]),
    caseOf("processes/child_loops.sh", limit),
    desk.json(["add", "--run", "sleep 0.5; echo 3", ...ONE_CASE, ...limit], PORTABLE),
  ]);
  assert.ok(burns.verdict === "AC" && burns.cpuMs >= 100 && burns.cpuMs < 200, burns.cpuMs);
  assert.match(loops.reason, /stopped after .* of CPU time/);
  assert.equal(naps.verdict, "AC");
});

Deno.test(needing("the portable runner measures and limits memory", "gcc", "python3"), async () => {
  // The judge inherits its parent's peak, which must not hide a program's smaller one.
  new Uint8Array(2 ** 28).fill(1);
  const [tiny, large, endless] = await Promise.all([
    caseOf("processes/allocates.c", ["--memory-limit", "20", "--", "0"]),
    caseOf("processes/allocates.c", ["--memory-limit", "200", "--", "200"]),
    caseOf("processes/hoards.py", ["--memory-limit", "50"]),
  ]);
  assert.deepEqual([tiny.verdict, large.verdict, endless.verdict], ["AC", "MLE", "MLE"]);
  assert.ok(large.memoryKb > 200 * 1024 && large.memoryKb < 210 * 1024, large.memoryKb);
});

Deno.test("the portable runner names endings, and ends the group", async () => {
  using desk = tinyDesk();
  const run = async (command) =>
    (await desk.json(["add", "--run", command, ...ONE_CASE], PORTABLE)).cases[0];
  const [exits, crashes, piped, leaves] = await Promise.all(
    ["exit 7", "kill -BUS $$", "kill -PIPE $$", "sleep 99 & echo $! >é.pid; echo 3"].map(run),
  );
  assert.match(exits.reason, /exit code 7/);
  assert.match(crashes.reason, /SIGBUS/);
  assert.match(piped.reason, /SIGPIPE/);
  assert.equal(leaves.verdict, "AC");
  const args = ["-o", "stat=", "-p", desk.read("é.pid").trim()];
  const state = async () => (await finished(new Deno.Command("ps", { args }))).stdout;
  await until(async () => /^\s*(Z|$)/.test(await state()), "the child's end");
});

Deno.test(onLinux("only the first start is excused for being held"), async () => {
  const context = readContext(new AbortController().signal);
  const slot = new Slot({ hasResult: false });
  const launcher = portableLauncher(
    { command: ["sleep", "0.3"], cwd: slot.work, env: {}, slot, context },
    { samplerFor: familySampler, inheritedKb: () => 0, scanMs: 100 },
  );
  const bounds = { cpuMs: 1e4, activeMs: 1e4, wallMs: 1e4, memoryMb: 1e4 };
  const options = { slot, bounds, maxTasks: 9, signal: context.signal };
  slot.reset(new Uint8Array());
  const first = await watch(await launcher.start(), options);
  const second = await watch(await launcher.start(), options);
  slot.remove();
  assert.deepEqual([first.heldMs, second.heldMs], [100, 0]);
});

Deno.test("macOS's rusage has bytes, padded microseconds, and signals of its own", () => {
  const usage = new Uint8Array(new Int32Array([2, 0, 5000, -1, 1, 0, 250, -1, 3 << 20, 0]).buffer);
  assert.deepEqual(
    exitOf(10, { usage, system: SYSTEMS.darwin }),
    { code: null, signal: "SIGBUS", cpuMs: 3005.25, memoryKb: 3072 },
  );
});

Deno.test(onLinux("macOS's figures are read from libproc's structs", "gcc"), async () => {
  using desk = tinyDesk();
  const args = ["-shared", "-fPIC", "-o", desk.path("lib.so"), program("processes/libproc.c")];
  assert.ok((await new Deno.Command("gcc", { args }).output()).success);
  const samplerFor = groupSamplers(desk.path("lib.so"));
  const [busy, asleep] = [7, 9].map((leader) => samplerFor(leader)(true))
    .map((sample) => ({ ...sample, cpuMs: Math.round(sample.cpuMs) }));
  assert.deepEqual(busy, { cpuMs: 120, memoryKb: 4096, idle: false, tasks: 4 });
  assert.deepEqual(asleep, { cpuMs: 240, memoryKb: 5120, idle: true, tasks: 2 });
});

Deno.test("without foreign calls, the judge limits by the wall clock and measures nothing", async () => {
  using desk = tinyDesk();
  const run = async (name, limit) => {
    const judge = ["run", "-A", "--deny-ffi", `${ROOT}/judge/main.ts`, "add", program(name)];
    const args = [...judge, "--json", ...ONE_CASE, "--time-limit", limit];
    const { stdout } = await finished(new Deno.Command(Deno.execPath(), { args, env: desk.env }));
    const { verdict, cpuMs, memoryKb } = JSON.parse(stdout).cases[0];
    return [verdict, cpuMs, memoryKb];
  };
  assert.deepEqual(await run("right/add.sh", "9000"), ["AC", null, null]);
  assert.deepEqual(await run("processes/child_loops.sh", "100"), ["TLE", null, null]);
});
