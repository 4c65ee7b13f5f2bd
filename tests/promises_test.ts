/**
 * What the first release made and answered, in fixtures/release-1, still holds. The judge is reached
 * only through its command line and `@judge`. If a test here fails, mend the judge, not the record.
 */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Desk, finished, FIXTURES, needing, ROOT } from "./harness.ts";

const RELEASE = join(FIXTURES, "release-1");
const frozen = (name) => Deno.readTextFileSync(join(RELEASE, name));

/** A copy of the release's desk. Of the two problems judged in place, abc100/a has moved since. */
function oldDesk() {
  const desk = new Desk({ katas: "katas" });
  cpSync(join(RELEASE, "desk"), desk.folder, { recursive: true });
  const claim = "attempts/.names/name-abc101-a";
  desk.write({ [claim]: desk.read(claim).replace("/srv/practice", desk.folder) });
  return desk;
}

/** Where `actual` departs from `recorded`. fixtures/README.md explains the marks in `<>`. */
function departures(actual, recorded, at = "output"): string[] {
  const unless = (holds) =>
    holds ? [] : [`${at} was ${JSON.stringify(recorded)}, and is ${JSON.stringify(actual)}`];
  if (actual === undefined) return [`${at} is gone`];
  if (recorded === "<any>") return [];
  if (recorded === "<list>") return unless(Array.isArray(actual));
  const type = typeof recorded === "string" && recorded.match(/^<(string|number|boolean)>$/)?.[1];
  // Not every system measures CPU time and memory.
  const isUnmeasured = actual === null && /\.(cpuMs|memoryKb)$/.test(at);
  if (type) return unless(type === typeof actual || isUnmeasured);
  if (!recorded || typeof recorded !== "object" || !actual) return unless(actual === recorded);
  if ("<some>" in recorded) {
    const fits = (item) => departures(item, recorded["<some>"]).length === 0;
    return unless(Array.isArray(actual) && actual.some(fits));
  }
  if (Array.isArray(recorded) && actual.length !== recorded.length) return unless(false);
  return Object.keys(recorded)
    .flatMap((key) => departures(actual[key], recorded[key], `${at}.${key}`));
}

for (const { name, needs, steps } of JSON.parse(frozen("recorded.json"))) {
  Deno.test(needing(`release 1: ${name}`, ...needs), async () => {
    using desk = oldDesk();
    for (const { command, env, exitCode, output } of steps) {
      const { code, stdout, stderr } = await desk.run(command.split(" "), { env });
      const whole = `judge ${command}\n${stdout}${stderr}`;
      assert.equal(code, exitCode, whole);
      const found = departures(JSON.parse(stdout), output);
      assert.ok(found.length === 0, `${found.join("\n")}\n\nin ${whole}`);
    }
    for (const { name } of Deno.readDirSync(join(RELEASE, "desk/attempts"))) {
      if (!/\.(?!sqlite|names)/.test(name)) continue;
      assert.equal(desk.read(`attempts/${name}`), frozen(`desk/attempts/${name}`), name);
    }
  });
}

Deno.test("release 1: every command takes the flags that it took", async () => {
  using desk = oldDesk();
  // --help would prove nothing if it passed over an unknown flag.
  assert.equal((await desk.run(["list", "--no-such-flag", "--help"])).code, 2);
  for (const line of frozen("commands.txt").trim().split("\n")) {
    const words = line.split(" ");
    const { code, stdout, stderr } = await desk.run(words);
    assert.equal(code, 0, `judge ${line}\n${stdout}${stderr}`);
    // An unknown command would be taken for a kata, and get that help.
    if (words[0] !== "two-sum") assert.match(stdout, new RegExp(`judge ${words[0]}\\b`), line);
  }
});

Deno.test("release 1: the page's addresses are served", async () => {
  using desk = oldDesk();
  const server = desk.start(["serve", "--port", "0", "--json"]);
  try {
    const reader = server.stdout.getReader();
    const { value } = await reader.read();
    reader.releaseLock();
    const { origin, search } = new URL(JSON.parse(new TextDecoder().decode(value)).url);
    const tabs = ["", "/hints", "/input", "/stress", "/growth", "/play"];
    for (const path of ["/", ...tabs.map((tab) => `/katas/two-sum${tab}`)]) {
      const response = await fetch(origin + path + search);
      assert.match(await response.text(), /<html/i, path);
      assert.equal(response.status, 200, path);
    }
  } finally {
    server.kill("SIGINT");
    await finished(server);
  }
});

Deno.test("release 1: the exports of @judge keep their types and their results", async () => {
  using desk = new Desk();
  const file = desk.write({ "exports.ts": frozen("exports.ts") });
  const args = ["run", "--check", "--config", join(ROOT, "deno.json"), file];
  const options = { args, stdout: "piped", stderr: "piped" } as const;
  const { code, stdout, stderr } = await finished(
    new Deno.Command(Deno.execPath(), options).spawn(),
  );
  assert.equal(code, 0, stderr);
  assert.deepEqual(JSON.parse(stdout), JSON.parse(frozen("exports.json")));
});
