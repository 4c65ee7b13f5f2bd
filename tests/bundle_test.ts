/** The judge's bundle of itself saves time, and changes nothing else. */
import assert from "node:assert/strict";
import { cpSync, globSync } from "node:fs";
import { bundleable } from "../judge/startup/bundleable.ts";
import { Desk, ownCache, ROOT } from "./harness.ts";

Deno.test("a module keeps its own place, and text that looks like code stays text", () => {
  const text =
    'f(import.meta.url, import.meta.dirname, "import.meta.url", `import(${import("./b.ts")})`)';
  assert.equal(
    bundleable(text, { path: "/a b/a.ts", registry: "./r.js" }).split(";")[1],
    'f("file:///a%20b/a.ts", "/a b", "import.meta.url", `import(${importFrom("file:///a%20b/a.ts", "./b.ts")})`)',
  );
});

Deno.test("the bundle judges as the source does, and gives way to an edit or to damage", async () => {
  using desk = new Desk({ katas: `${ROOT}/fixtures/katas` });
  const copy = desk.path("a 'judge' é");
  for (const name of ["judge", "deno.json", "deno.lock"]) {
    cpSync(`${ROOT}/${name}`, `${copy}/${name}`, { recursive: true });
  }
  const attempt = desk.write({ "add.py": "def solution(a, b): return a - b\n" });
  const env = { ...desk.env, ...ownCache(desk.path("cache")), JUDGE_AIDS: "" };
  const judge = async (...words) => {
    const args = ["run", "-A", `${copy}/judge/main.ts`, ...words];
    const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, env })
      .output();
    const said = Buffer.concat([stdout, stderr]).toString();
    return `${code} ${said.replace(/slowest.*/g, "")}`;
  };
  const bundles = () => globSync(desk.path("cache/kata-judge/aids/*/registry.js"));
  await new Promise((wake) => setTimeout(wake, 2100));

  const fromSource = await judge("add", attempt);
  assert.match(fromSource, /^1 .*Wrong answer/s);
  const [bundle] = bundles();
  const marked = Deno.readTextFileSync(bundle).replace("Wrong answer", "Bundled answer");
  Deno.writeTextFileSync(bundle, marked);
  assert.equal(await judge("add", attempt), fromSource.replace("Wrong answer", "Bundled answer"));
  assert.match(await judge("show", "no-such-kata"), /^2 error: There is no kata/);

  Deno.writeTextFileSync(bundle, marked.slice(0, 1000));
  assert.equal(await judge("add", attempt), fromSource);
  assert.ok(Deno.statSync(bundle).size > 1000, "it is made again");

  Deno.writeTextFileSync(bundle, marked);
  Deno.writeTextFileSync(`${copy}/judge/report/junit.ts`, "\n", { append: true });
  assert.equal(await judge("add", attempt), fromSource);
});
