import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { changedKatas } from "../judge/author/changed_katas.ts";
import { readContext } from "../judge/support/context.ts";
import { Desk, finished, needing, ROOT } from "./harness.ts";
import { smallKata } from "./small_kata.ts";

const { signal } = new AbortController();

/** Runs shell text where the user stands, as a step of a workflow is run. */
function shell(desk: Desk, script: string, env: Record<string, string> = {}) {
  const { JUDGE_KATAS: _, ...inherited } = desk.env;
  const author = { GIT_AUTHOR_NAME: "test", GIT_COMMITTER_NAME: "test", EMAIL: "test@example.com" };
  const PATH = `${dirname(Deno.execPath())}:${inherited.PATH}`;
  const command = new Deno.Command("bash", {
    args: ["-e", "-c", script],
    cwd: desk.folder,
    env: { ...inherited, ...author, PATH, GIT_CONFIG_GLOBAL: "/dev/null", ...env },
    clearEnv: true,
    stdout: "piped",
    stderr: "piped",
  });
  return finished(command.spawn());
}

async function must(desk: Desk, script: string) {
  const { code, stderr } = await shell(desk, script);
  assert.equal(code, 0, stderr);
}

const COMMIT = "git add -A; git commit -qm change";

Deno.test(needing("--changed picks what a branch may have broken", "git"), async () => {
  using desk = new Desk({ katas: "katas" });
  for (const name of ["edited", "gone", "later", "old-name", "same", "unsaved"]) {
    desk.write(smallKata(name));
  }
  desk.write(smallKata("heir", { "lib/a.ts": 'import "../../gone/solution.ts";' }));
  desk.write(smallKata("second-heir", { "a.ts": 'import "../heir/lib/a.ts";' }));
  await must(
    desk,
    `git init -qb main; ${COMMIT}; git branch topic; echo >> katas/later/README.md; ${COMMIT}
    git checkout -q topic; git mv katas/old-name katas/new-name; git rm -rq katas/gone
    echo 1 > "katas/edited/fixtures/é 1.in"; ${COMMIT}; echo >> katas/unsaved/README.md`,
  );
  desk.write(smallKata("untracked"));
  const changed = async (ref: string, JUDGE_KATAS = desk.path("katas")) =>
    (await changedKatas(ref, readContext(signal, { ...desk.env, JUDGE_KATAS })))
      .map((folder) => folder.split("/").at(-1));

  const wanted = ["edited", "heir", "new-name", "second-heir", "unsaved", "untracked"];
  assert.deepEqual(await changed("main"), wanted);
  await assert.rejects(changed("nowhere"), /no commit called "nowhere"/);
  await assert.rejects(changed("--all"), /no commit called "--all"/);
  await must(desk, 'git clone -q --depth 1 "file://$PWD" shallow');
  await assert.rejects(changed("HEAD", desk.path("shallow/katas")), /fetch-depth: 0/);
});

Deno.test(
  needing("the workflow passes a good branch and fails a broken one", "bwrap"),
  async () => {
    const workflow = parse(Deno.readTextFileSync(join(ROOT, ".github/workflows/pull-request.yml")));
    assert.deepEqual(workflow.permissions, { contents: "read" });
    const { steps, strategy: { matrix } } = workflow.jobs.katas;
    const { run, env } = steps.find((step: { run?: string }) => step.run);

    using desk = new Desk();
    for (const part of ["judge", "deno.json", "deno.lock"]) {
      cpSync(join(ROOT, part), desk.path(`upstream/${part}`), { recursive: true });
    }
    desk.write({ ...smallKata("first"), ...smallKata("second") });
    await must(
      desk,
      `mv katas upstream; (cd upstream; git init -qb main; ${COMMIT}); git clone -q upstream clone`,
    );
    const job = (shard: number, script = run) => {
      const values: Record<string, unknown> = {
        "github.base_ref": "main",
        "matrix.shard": shard,
        "strategy.job-total": matrix.shard.length,
      };
      const filled = Object.entries<string>(env).map(([name, text]) => [
        name,
        text.replace(/\$\{\{ (.*?) \}\}/g, (_, key) => String(values[key])),
      ]);
      return shell(desk, `cd clone; ${script}`, {
        ...Object.fromEntries(filled),
        GITHUB_ACTIONS: "true",
        GITHUB_WORKSPACE: desk.path("clone"),
        GITHUB_STEP_SUMMARY: desk.path("summary.md"),
      });
    };

    desk.write(
      smallKata("added", { "solution.ts": "export const solution = (n) => Math.sign(+n);" }),
    );
    await must(desk, `mv katas/added clone/katas; cd clone; git checkout -qb good; ${COMMIT}`);
    const good = await job(1);
    assert.equal(good.code, 0, good.stdout + good.stderr);
    assert.match(desk.read("summary.md"), /### 1 kata verified[^]*\| added \| ✓ verified/);

    desk.write({ "clone/katas/second/fixtures/sample/five.out": "2\n" });
    await must(desk, `cd clone; git checkout -qb broken; ${COMMIT}`);
    const broken = await job(2);
    assert.equal(broken.code, 1, broken.stdout + broken.stderr);
    assert.match(broken.stderr, /^::error file=katas\/second\/fixtures\/sample\/five\.out,title=/m);
    assert.match(broken.stderr, /^::error file=katas\/second\/README\.md,line=7,/m);
    assert.match(desk.read("summary.md"), /\| second \| ✗ problem/);

    // A change to the judge brings in `first`, which moves `second` to the third shard.
    const everything = await job(3, `echo >> judge/mod.ts; ${run}`);
    assert.match(everything.stdout, /^second /m);
  },
);
