import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./harness.ts";

const read = (path) => Deno.readTextFileSync(join(ROOT, path));
const SOURCES = globSync("judge/**/*.{ts,tsx}", { cwd: ROOT }).filter((path) =>
  !/_test\.ts$|\/templates\//.test(path)
);

Deno.test("imports run down the table in docs/architecture.md, and never up", () => {
  const layers = Array.from(
    read("docs/architecture.md").matchAll(/^\| `(judge\/[^`]+)`/gm),
    ([, layer]) => layer,
  );
  const depthOf = (path) => layers.findIndex((layer) => path.startsWith(layer));
  assert.ok(SOURCES.length > 100);
  assert.deepEqual(SOURCES.filter((path) => depthOf(path) < 0), []);
  const upward = SOURCES.flatMap((path) =>
    Array.from(
      read(path).matchAll(/"(\.\.\/[^"]+\.tsx?)"/g),
      ([, specifier]) => join(dirname(path), specifier),
    )
      .filter((imported) => depthOf(imported) < depthOf(path))
      .map((imported) => `${path} imports ${imported}`)
  );
  assert.deepEqual(upward, []);
});

Deno.test("only run/ starts processes", () => {
  assert.deepEqual(
    SOURCES.filter((path) =>
      !path.startsWith("judge/run/") && /Deno\.Command|node:child_process/.test(read(path))
    ),
    [],
  );
});

Deno.test("every link in the manual leads to a file", () => {
  const broken = globSync(["*.md", "docs/*.md", "katas/*/*.md"], { cwd: ROOT }).flatMap((page) =>
    Array.from(
      read(page).replace(/```[^]*?```|`[^`\n]*`/g, "").matchAll(/\]\((?!https?:|#)([^)#]+)/g),
      ([, target]) => join(dirname(page), target),
    )
      .filter((target) => globSync(target, { cwd: ROOT }).length === 0)
      .map((target) => `${page} links to ${target}`)
  );
  assert.deepEqual(broken, []);
});

Deno.test("the tests' config maps every import as the project's does", () => {
  const importsOf = (path) => JSON.parse(read(path)).imports;
  assert.partialDeepStrictEqual(importsOf("tests/deno.json"), {
    ...importsOf("deno.json"),
    "@judge": "../judge/mod.ts",
  });
});
