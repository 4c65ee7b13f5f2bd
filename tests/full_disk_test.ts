import assert from "node:assert/strict";
import { program, tinyDesk } from "./add_kata.ts";
import { finished, needing, onLinux, ownCache, ROOT } from "./harness.ts";

/** Runs a script in which `judge` works, with the folder `disk` as a small disk that `fill` fills. */
async function withSmallDisk(desk, script, env) {
  const prelude = `judge() { "$DENO" run -A "$MAIN" "$@"; echo "status $?"; }
    fill() { cat /dev/zero >disk/filler 2>/dev/null; }`;
  const disk = ["--size", `${2 ** 21}`, "--tmpfs", desk.path("disk")];
  const { stdout, stderr } = await finished(new Deno.Command("bwrap", {
    args: ["--dev-bind", "/", "/", ...disk, "sh", "-c", `${prelude}\n{ ${script}\n} 2>&1`],
    cwd: desk.folder,
    env: { ...desk.env, DENO: Deno.execPath(), MAIN: `${ROOT}/judge/main.ts`, ...env },
    clearEnv: true,
    stdout: "piped",
    stderr: "piped",
  }).spawn());
  return stdout + stderr;
}

Deno.test(needing("a full workspace keeps its best answer and its history", "bwrap"), async () => {
  using desk = tinyDesk();
  desk.write({ "1/a.out": "1", "2/a.out": "2" });
  const output = await withSmallDisk(
    desk,
    `
    judge score tallest 1/a.out >/dev/null; judge add --run "echo 0" >/dev/null; fill
    judge score tallest 2/a.out; judge add --run "echo 3" --case 1
    rm disk/filler; echo "best $(cat disk/tallest/best/*.out)"; judge history --json`,
    { JUDGE_WORKSPACE: desk.path("disk") },
  );
  assert.match(
    output,
    /Free some space.*\nstatus 2[^]*Accepted[^]*nothing is recorded[^]*status 0\nbest 1\n/,
  );
  assert.equal(JSON.parse(output.match(/^\{.*/m)[0]).runs.length, 1);
});

Deno.test(
  needing(
    "a full cache or scratch folder is an error, never a verdict, and damages nothing",
    "bwrap",
    "gcc",
  ),
  async () => {
    using desk = tinyDesk();
    const script = `fill; judge add "$FILE"; rm disk/filler; judge add "$FILE"`;
    for (const env of [ownCache(desk.path("disk")), { TMPDIR: desk.path("disk") }]) {
      const output = await withSmallDisk(desk, script, { ...env, FILE: program("right/add.c") });
      assert.match(output, /Free some space[^]*status 2[^]*Accepted[^]*status 0/);
    }
    const flooding = await withSmallDisk(
      desk,
      `judge add --case 1 --run "yes '' | head -c 4000000; echo 3"`,
      { TMPDIR: desk.path("disk") },
    );
    assert.match(flooding, /is full[^]*status 2/);
  },
);

Deno.test(onLinux("output that cannot be written ends the judge with 2"), async () => {
  using desk = tinyDesk();
  for (const line of ["list --json >/dev/full", "list >/dev/full 2>&1", "nothing 2>/dev/full"]) {
    const judge = ["timeout", "-s", "KILL", "60", Deno.execPath(), "run", "-A"];
    const args = ["-c", `"$@" ${line}`, "sh", ...judge, `${ROOT}/judge/main.ts`];
    const { code, stderr } = await new Deno.Command("sh", { args, env: desk.env }).output();
    assert.equal(code, 2, line);
    if (line.includes("json")) assert.match(new TextDecoder().decode(stderr), /Free some space/);
  }
});
