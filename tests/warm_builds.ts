/** Watching an attempt whose compiler stays warm. */
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { isAlive, ONE_CASE, tinyDesk } from "./add_kata.ts";
import { until } from "./harness.ts";

function textOf(path: string) {
  try {
    return Deno.readTextFileSync(path);
  } catch {
    return "";
  }
}

/** The warm compilers among a process's descendants. */
export function serversOf(pid: number): number[] {
  const children = globSync(`/proc/${pid}/task/*/children`)
    .flatMap((list) => textOf(list).match(/\d+/g) ?? []).map(Number);
  const isServer = /^[^\0]*(java\0.*\0WarmCompiler|dotnet\0.*\/warm\.dll)\0/s;
  return children.flatMap((child) =>
    isServer.test(textOf(`/proc/${child}/cmdline`)) ? [child] : serversOf(child)
  );
}

/** Resolves once the `first` source is judged, and a compiler is there for the next. */
export async function watching(file: string, { first, flags = [] }) {
  const desk = tinyDesk();
  desk.write({ [file]: first });
  const args = ["add", file, ...ONE_CASE, ...flags];
  const child = desk.start([...args, "--watch", "--json"], { stdin: "piped", seconds: 600 });
  let printed = "";
  const read = child.stdout.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => void (printed += text) }));
  const next = async () => {
    await until(() => printed.endsWith("\n"), "a verdict");
    const report = JSON.parse(printed);
    printed = "";
    return report;
  };
  const report = await next();
  await until(() => serversOf(child.pid).length > 0, "a warm compiler");
  return {
    pid: child.pid,
    report,
    save: (text) => (desk.write({ [file]: text }), next()),
    /** Its own command builds the file again, since a variable that builds depend on differs. */
    cold: () => desk.json(args, { env: { JUDGE_AIDS: "off", SDKROOT: "cold" } }),
    async [Symbol.asyncDispose]() {
      if (isAlive(child.pid)) child.kill("SIGINT");
      await Promise.all([child.status, read, child.stderr.cancel(), child.stdin.close()]);
      desk[Symbol.dispose]();
    },
  };
}

/** Saves each source in turn, and compares its report with that of a cold build. */
export async function assertWarmIsCold(file: string, sources: string[][], flags: string[] = []) {
  const unmeasured = (report) =>
    JSON.stringify(report, (key, value) => /Ms$|Kb$|^code$/.test(key) ? undefined : value);
  let server;
  {
    await using watch = await watching(file, { first: sources[0][0], flags });
    assert.equal(watch.report.verdict, sources[0][1], JSON.stringify(watch.report));
    [server] = serversOf(watch.pid);
    for (const [text, verdict] of sources.slice(1)) {
      const warm = await watch.save(text);
      assert.equal(warm.verdict, verdict, JSON.stringify(warm));
      assert.equal(unmeasured(warm), unmeasured(await watch.cold()));
    }
    assert.deepEqual(serversOf(watch.pid), [server]);
  }
  assert.ok(!isAlive(server));
}
