/** Precompiled headers, class archives and warm compilers save time, and change nothing else. */
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { type Aid, findAid } from "../../judge/build/aid.ts";
import { BuildSession } from "../../judge/build/build_session.ts";
import { readContext } from "../../judge/support/context.ts";
import { ONE_CASE, tinyDesk } from "../add_kata.ts";
import { Desk, exists, needing, ownCache, which } from "../harness.ts";

const PLAIN = { JUDGE_AIDS: "off" };

/** A command of its own, with the desk's cache. */
function commandAt(desk: Desk, options = {}) {
  const context = readContext(new AbortController().signal, { XDG_CACHE_HOME: desk.folder });
  const said = [];
  const session = new BuildSession(context, { say: (line) => said.push(line), ...options });
  return { context, session, said, [Symbol.asyncDispose]: () => session[Symbol.asyncDispose]() };
}

function countedAid(make: Aid["make"]): Aid & { made: number } {
  return {
    name: "a table",
    key: 1,
    made: 0,
    make(folder, run) {
      this.made++;
      return make(folder, run);
    },
  };
}

Deno.test("an aid is made after the verdict, once, and again when its key or a file changes", async () => {
  using desk = new Desk();
  const header = desk.write({ "header.h": "1" });
  const aid = countedAid(() => Promise.resolve([header]));
  await using command = commandAt(desk);
  const { context, session, said } = command;
  assert.equal(await findAid(aid, context), undefined);
  assert.equal(aid.made, 0);
  await session.catchUp();
  assert.ok(await findAid(aid, context));
  await session.catchUp();
  assert.equal(aid.made, 1);
  assert.match(said.join("\n"), /^Making a table.*once\.$/);
  assert.equal(await findAid(aid, { ...context, aids: false }), undefined);
  assert.equal(await findAid({ ...aid, key: 2 }, context), undefined);
  desk.write({ "header.h": "22" });
  assert.equal(await findAid(aid, context), undefined);
});

Deno.test("racing judges make an aid once, and none sees it half made", async () => {
  using desk = new Desk();
  const aid = countedAid(async (folder) => {
    await new Promise((wake) => setTimeout(wake, 50));
    Deno.writeTextFileSync(`${folder}/whole`, "");
    return [];
  });
  const found = await Promise.all([1, 2, 3].map(async () => {
    await using command = commandAt(desk, { patience: 0 });
    return exists(`${await findAid(aid, command.context)}/whole`);
  }));
  assert.deepEqual([found, aid.made], [[true, true, true], 1]);
});

Deno.test("an aid that fails is not tried at every build, and one that is interrupted is", async () => {
  using desk = new Desk();
  const begun = Promise.withResolvers();
  const slow = countedAid(async (_, run) => {
    begun.resolve();
    await run(["/bin/sleep", "600"]);
    return [];
  });
  {
    await using command = commandAt(desk);
    await findAid(slow, command.context);
    command.session.catchUp();
    await begun.promise;
  }
  const failing = countedAid(() => Promise.reject(new Error("no")));
  await using command = commandAt(desk, { patience: 1 });
  const made = [];
  for (let build = 0; build < 3; build++) {
    assert.equal(await findAid(failing, command.context), undefined);
    made.push(failing.made);
  }
  assert.deepEqual(made, [0, 1, 1]);
});

// A small header stands in for the real one, which takes seconds. The compiler finds it by itself.
const SMALL_HEADER = `#ifndef SMALL
#define SMALL
#include <stdio.h>
#ifdef BONUS
const int bonus = BONUS;
#else
const int bonus = 0;
#endif
int twice(int);
#endif
`;
const ADDS = 'int main() { printf("%d", 3 + bonus); }\n';

for (const compiler of ["g++", "clang++"]) {
  Deno.test(
    needing(`${compiler} gives the same with a precompiled header`, compiler),
    async (t) => {
      using desk = tinyDesk();
      desk.write({
        "system/bits/stdc++.h": SMALL_HEADER,
        "bin/g++": `#!/bin/sh\necho "$@" >>"${desk.path("log")}"\n` +
          `exec "${which(compiler)}" -isystem "${desk.path("system")}" "$@"\n`,
      });
      Deno.chmodSync(desk.path("bin/g++"), 0o755);
      const PATH = `${desk.path("bin")}:${desk.env.PATH}`;
      const env = { ...ownCache(desk.path("cache")), JUDGE_AIDS: "", PATH };
      const judge = async (text, more = {}) => {
        desk.write({ "a.cpp": text, log: "" });
        const args = ["add", "a.cpp", "--mode", "program", ...ONE_CASE];
        const result = await desk.run(args, { env: { ...env, ...more } });
        return { ...result, isAided: desk.read("log").includes("-include") };
      };
      const first = await judge(`#include <bits/stdc++.h>\n${ADDS}`);
      assert.deepEqual([first.code, first.isAided], [0, false]);
      assert.match(first.stderr, /Making a precompiled header for C\+\+/);

      await t.step("after comments it is used, and after a macro it is not", async () => {
        const usual = await judge(`/* a */ // b\n#include<bits/stdc++.h>\n${ADDS}`);
        assert.deepEqual([usual.code, usual.isAided, usual.stderr], [0, true, ""]);
        const macro = await judge(`#define BONUS 4\n#include <bits/stdc++.h>\n${ADDS}`);
        assert.match(macro.stdout, /got +7/);
        const comment = await judge(`// \\\n#include <bits/stdc++.h>\n${ADDS}`);
        assert.match(comment.stdout, /error.*bonus/);
      });
      await t.step("a message about the header reads the same", async () => {
        const text = "\n#include <bits/stdc++.h>\nint main() { twice(1, 2); }\n";
        const [aided, plain] = [await judge(text), await judge(text, PLAIN)];
        assert.deepEqual([aided.isAided, plain.isAided], [true, false]);
        assert.match(plain.stdout, /stdc\+\+\.h:9/);
        assert.equal(aided.stdout, plain.stdout);
      });
      await t.step("a damaged one is made anew", async () => {
        Deno.truncateSync(globSync(desk.path("cache/*/aids/*/*.gch"))[0], 2000);
        const { code, stderr } = await judge(`#include <bits/stdc++.h>\n${ADDS}//`);
        assert.equal(code, 0);
        assert.match(stderr, /Making/);
      });
    },
  );
}
