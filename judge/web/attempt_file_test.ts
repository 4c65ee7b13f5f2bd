import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Desk, exists, TINY_KATAS } from "../../tests/harness.ts";
import { readContext } from "../support/context.ts";
import { loadKata } from "../workspace/load_kata.ts";
import { AttemptFile } from "./attempt_file.ts";

async function attemptAt(desk: Desk) {
  const context = { ...readContext(new AbortController().signal, desk.env), cwd: desk.folder };
  return await AttemptFile.open(await loadKata("add", context), { language: "python", context });
}

Deno.test("reading gives a starter and writes nothing", async () => {
  using desk = new Desk({ katas: TINY_KATAS });
  const { text, version } = (await attemptAt(desk)).read();
  assert.match(text, /def solution/);
  assert.equal(version, null);
  assert.ok(!exists(desk.path("attempts/add.py")));
});

Deno.test("a file that changed too is not overwritten, and the loser is kept", async () => {
  for (const [keep, winner, loser] of [["page", "P", "D"], ["disk", "D", "P"]] as const) {
    for (const wasThere of [true, false]) {
      using desk = new Desk({ katas: TINY_KATAS });
      if (wasThere) desk.write({ "attempts/add.py": "old" });
      const attempt = await attemptAt(desk);
      const edit = { text: "P", base: attempt.read().version };
      desk.write({ "attempts/add.py": "D" });
      assert.equal(attempt.save(edit).conflict, true);
      assert.equal(desk.read("attempts/add.py"), "D");
      const { copy } = attempt.save({ ...edit, keep });
      assert.deepEqual([desk.read("attempts/add.py"), desk.read(copy!)], [winner, loser]);
    }
  }
});

Deno.test("saving keeps a file's name, link, mode, byte order mark and line ends", async () => {
  using desk = new Desk({ katas: TINY_KATAS });
  const real = desk.write({ "elsewhere.py": "\ufeffa\r\nb\r\n", "attempts/other.py": "" });
  Deno.chmodSync(real, 0o750);
  Deno.symlinkSync(real, desk.path("attempts/Add.PY"));
  const attempt = await attemptAt(desk);
  const { text, version } = attempt.read();
  assert.equal(text, "a\nb\n");
  assert.equal(attempt.save({ text: "a\nc\n", base: version }).copy, undefined);
  assert.deepEqual(Buffer.from(Deno.readFileSync(real)), Buffer.from("\ufeffa\r\nc\r\n"));
  assert.equal(Deno.statSync(real).mode! & 0o777, 0o750);
  Deno.chmodSync(real, 0o444);
  assert.throws(() => attempt.save({ text: "d", base: attempt.read().version }), /read-only/);
});

Deno.test("a file in another encoding is copied before it is replaced", async () => {
  for (const saved of [Buffer.from("# café\n", "latin1"), Buffer.from("\ufeffa\n", "utf16le")]) {
    using desk = new Desk({ katas: TINY_KATAS });
    desk.write({ "attempts/add.py": saved });
    const attempt = await attemptAt(desk);
    const { copy } = attempt.save({ text: "b\n", base: attempt.read().version });
    assert.deepEqual(Buffer.from(Deno.readFileSync(desk.path(copy!))), saved);
    assert.equal(desk.read("attempts/add.py"), "b\n");
  }
});

const textsKept = (attempt: AttemptFile) =>
  attempt.versions().map(({ name }) => attempt.textOfVersion(name)).sort();

Deno.test("what the page saved is kept when the file is replaced or deleted later", async () => {
  for (const isDeleted of [false, true]) {
    using desk = new Desk({ katas: TINY_KATAS });
    (await attemptAt(desk)).save({ text: "typed", base: null });
    if (isDeleted) Deno.removeSync(desk.path("attempts/add.py"));
    else desk.write({ "attempts/add.py": "from an editor" });
    const attempt = await attemptAt(desk);
    assert.equal(desk.read(attempt.read().copy!), "typed");
    desk.write({ "attempts/add.py": "from an editor, again" });
    assert.equal(attempt.read().copy, undefined);
    assert.deepEqual(textsKept(attempt), ["typed"]);
  }
});

Deno.test("typing keeps no copies, but of another editor's text and before a wipe", async () => {
  using desk = new Desk({ katas: TINY_KATAS });
  desk.write({ "attempts/add.py": "mine", "attempts/add/versions/add.0123abcd.js": "other" });
  const attempt = await attemptAt(desk);
  for (const text of ["a", "ab", "ab\nc", "ab\ncd\ne", "pasted", "", "z"]) {
    attempt.save({ text, base: attempt.read().version });
  }
  assert.deepEqual(textsKept(attempt), ["ab\ncd\ne", "mine", "pasted"]);
  assert.equal(attempt.textOfVersion("../../add.py"), undefined);
});

Deno.test("a text is kept once, and anew if its copy has been edited", async () => {
  using desk = new Desk({ katas: TINY_KATAS });
  const attempt = await attemptAt(desk);
  const copy = attempt.keepText("first");
  assert.equal(attempt.keepText("first"), copy);
  Deno.writeTextFileSync(desk.path(copy), "edited");
  attempt.keepText("first");
  assert.deepEqual(textsKept(attempt), ["edited", "first"]);
});
