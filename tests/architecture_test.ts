import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { dirname, join } from "node:path";
import { COMMANDS } from "../judge/cli/command_list.ts";
import { RESERVED_NAMES, YIELDING_WORDS } from "../judge/kata/reserved_names.ts";
import { LANGUAGES } from "../judge/languages/built_in.ts";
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

const importsOf = (path) =>
  Array.from(read(path).matchAll(/"(\.\.?\/[^"]+\.tsx?)"/g), ([, to]) => join(dirname(path), to))
    .filter((imported) => SOURCES.includes(imported));

Deno.test("no imports form a circle, not even those of types", () => {
  const cleared = new Set();
  const circleFrom = (path, trail) => {
    if (trail.includes(path)) return [...trail.slice(trail.indexOf(path)), path].join(" → ");
    if (cleared.has(path)) return undefined;
    const circle = importsOf(path).values().map((next) => circleFrom(next, [...trail, path])).find(
      Boolean,
    );
    cleared.add(path);
    return circle;
  };
  assert.deepEqual(SOURCES.flatMap((path) => circleFrom(path, []) ?? []), []);
});

Deno.test("only process/ starts processes", () => {
  assert.deepEqual(
    SOURCES.filter((path) =>
      !path.startsWith("judge/process/") && /Deno\.Command|node:child_process/.test(read(path))
    ),
    [],
  );
});

Deno.test("nothing outside languages/ names a language, but for the page's syntax colouring", () => {
  const naming = LANGUAGES.flatMap(({ id, name, extensions: [extension] }) => [
    `["/]${id}["/]`,
    // "Go" and "C" are words too, and the judge's own modules end in .ts.
    ...name.length > 2 ? [`(?<!\\w)${RegExp.escape(name)}(?!\\w)`] : [],
    ...extension.length > 1 && !/^[jt]s$/.test(extension)
      ? [`(--lang |\\w\\.)${extension}\\b(?!\\()`]
      : [],
  ]).join("|");
  // A browser's scripts are no attempt's language.
  const forBrowsers = /text\/javascript|: "javascript"|needs JavaScript|Turns TypeScript into/g;
  const found = SOURCES.filter((path) => !/^judge\/languages\/|\/client\/.*syntax\.ts$/.test(path))
    .flatMap((path) =>
      read(path).replace(forBrowsers, "").match(new RegExp(naming, "g"))?.map((name) =>
        `${path}: ${name}`
      ) ?? []
    );
  assert.deepEqual(found, []);
});

Deno.test("commands/ holds the listed commands alone, and their names are those that no kata may take", () => {
  const files = globSync("*", { cwd: join(ROOT, "judge/commands") }).map((file) =>
    file.slice(0, -3)
  );
  // Judging has no word, and help has no file.
  assert.deepEqual(files.sort(), [...Object.keys(COMMANDS), "judge"].sort());
  assert.deepEqual(
    [...RESERVED_NAMES, ...YIELDING_WORDS].sort(),
    [...Object.keys(COMMANDS), "help"].sort(),
  );
});

Deno.test("every link in the manual leads to a file", () => {
  const broken = globSync(["*.md", "docs/*.md", "lessons/*.md", "katas/*/*.md"], { cwd: ROOT })
    .flatMap((page) =>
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
  const mapOf = (path) => JSON.parse(read(path)).imports;
  assert.partialDeepStrictEqual(mapOf("tests/deno.json"), {
    ...mapOf("deno.json"),
    "@judge": "../judge/mod.ts",
  });
});
