import assert from "node:assert/strict";
import { gzipSync, strToU8, zipSync } from "fflate";
import { Desk, TINY_KATAS } from "../../../tests/harness.ts";
import { Random } from "../../library/random.ts";
import { readContext } from "../../support/context.ts";
import { UserError } from "../../support/errors.ts";
import { adopt } from "./adopt.ts";

const FILES = {
  "problem.yaml": "name: Tiny\n",
  "data/secret/1.in": "1 2 3\n".repeat(50),
  "data/secret/1.ans": "6\n",
};

function zipped({ prefix = "", extra = {} } = {}) {
  const files = Object.entries(FILES).map(([name, text]) => [prefix + name, strToU8(text)]);
  return zipSync({ ...Object.fromEntries(files), ...extra }, { mtime: "2020-01-01" });
}

function importing(source, desk) {
  return adopt(source, { context: readContext(new AbortController().signal, desk.env) });
}

function namesIn(desk) {
  return Array.from(Deno.readDirSync(desk.folder), ({ name }) => name);
}

/** Rewrites the unpacked size that the directory declares for the last entry. */
function declaring(size, archive) {
  const at = archive.findLastIndex((_, at) => archive.subarray(at, at + 4).join() === "80,75,1,2");
  new DataView(archive.buffer).setUint32(at + 24, size, true);
  return archive;
}

Deno.test("an archive is unpacked, with or without a folder at its top", async () => {
  using desk = new Desk({ katas: TINY_KATAS });
  const litter = { "__MACOSX/inner/._problem.yaml": strToU8("x") };
  desk.write({ "Flat One.zip": zipped(), "b.kpp": zipped({ prefix: "inner/", extra: litter }) });
  for (const [archive, name] of [["Flat One.zip", "flat-one"], ["b.kpp", "inner"]]) {
    assert.equal((await importing(desk.path(archive), desk)).name, name);
    const unpacked = desk.read(`attempts/imported/${name}/data/secret/1.in`);
    assert.equal(unpacked, FILES["data/secret/1.in"]);
  }
});

Deno.test("a bad archive is refused by its cause, and leaves nothing behind", async () => {
  using desk = new Desk({ katas: TINY_KATAS });
  const having = (name, content = strToU8("x")) => zipped({ extra: { [name]: content } });
  const custom = strToU8("validation: custom\n");
  const archives = [
    [having("../../../out"), /"\.\." in its path/],
    [having("data\\..\\..\\out"), /"\.\." in its path/],
    [having(desk.path("out")), /absolute path/],
    [having("data/link", [strToU8(desk.folder), { os: 3, attrs: 0o120777 << 16 }]), /is a link/],
    [declaring(2 ** 31, having("bomb")), /too large/],
    [declaring(10, having("liar", new Uint8Array(1e5))), /larger than the archive declares/],
    [having("problem.yaml/below"), /as a file and as a folder/],
    [having("problem.yaml", custom), /a\.zip\/problem.yaml.*code is missing/],
    [gzipSync(strToU8("x")), /Unpack this one/],
    [strToU8(`${"p/".padEnd(257, "\0")}ustar`), /Unpack this one/],
    [strToU8("plain text"), /not a zip archive/],
  ];
  for (const [archive, cause] of archives) {
    const isRefusal = (error) => error instanceof UserError && cause.test(error.message);
    await assert.rejects(importing(desk.write({ "a.zip": archive }), desk), isRefusal);
    assert.deepEqual(namesIn(desk), ["a.zip"]);
  }
});

Deno.test("a damaged archive is refused, or its data is intact", async () => {
  const random = new Random(7);
  let refused = 0;
  for (let round = 0; round < 50; round++) {
    using desk = new Desk({ katas: TINY_KATAS });
    const archive = zipped();
    archive[random.int(0, archive.length - 1)] ^= random.int(1, 255);
    const kata = await importing(desk.write({ "a.zip": archive }), desk).catch((error) => {
      assert.ok(error instanceof UserError, error.stack);
      assert.deepEqual(namesIn(desk), ["a.zip"]);
      refused++;
    });
    if (kata) assert.equal(desk.read(kata.cases[0].source.input), FILES["data/secret/1.in"]);
  }
  assert.ok(refused > 5);
});

Deno.test("a folder's link is copied if it stays inside, and refused if it leads out", async () => {
  using desk = new Desk({ katas: TINY_KATAS });
  desk.write(Object.fromEntries(Object.entries(FILES).map(([name, text]) => [`p/${name}`, text])));
  Deno.symlinkSync(desk.write({ "private.txt": "x" }), desk.path("p/notes"));
  await assert.rejects(importing(desk.path("p"), desk), /notes is a link/);
  assert.deepEqual(namesIn(desk).sort(), ["p", "private.txt"]);
  Deno.removeSync(desk.path("p/notes"));
  Deno.symlinkSync("problem.yaml", desk.path("p/notes"));
  await importing(desk.path("p"), desk);
  assert.ok(Deno.lstatSync(desk.path("attempts/imported/p/notes")).isFile);
});
