import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { names, ownKata, program } from "./add_kata.ts";
import { Desk, needing } from "./harness.ts";

Deno.test(
  needing(
    "groups run in order, own cases are answered by the reference, and hard needs --hard",
    "perl",
  ),
  async () => {
    using desk = new Desk({ katas: "katas" });
    const validator =
      'import { Reader } from "@judge";\nexport const validate = ({ input }) => void new Reader(input).int("A", 0, 9);';
    desk.write(ownKata({
      "fixtures/hard/a.in": "2 2",
      "fixtures/hard/a.out": "4",
      "fixtures/secret/a.in": "3 3",
      "fixtures/secret/a.out": "6",
      "validate.ts": validator,
    }));
    desk.write({
      "attempts/own/cases/alone.in": "7 8",
      "attempts/own/cases/given.in": "1 1",
      "attempts/own/cases/given.out": "5",
    });
    const judge = (...flags) => desk.json(["own", program("right/add.sh"), ...flags]);
    const report = await judge();
    assert.deepEqual(report.cases.map(({ name, verdict }) => `${name} ${verdict}`), [
      "sample/1 AC",
      "own/alone AC",
      "own/given WA",
      "secret/a AC",
    ]);
    assert.equal(names(await judge("--hard")).at(-1), "hard/a");
    assert.deepEqual(names(await judge("--case", "hard/a")), ["hard/a"]);
    desk.write({ "attempts/own/cases/alone.in": "70 8" });
    const refused = await judge();
    assert.equal(refused.code, 2);
    assert.match(refused.cases[1].reason, /alone\.in: line 1: A must be from 0 to 9, not 70/);
  },
);

Deno.test(needing("generated fixtures must match their pins", "perl"), async () => {
  using desk = new Desk({ katas: "katas" });
  const hash = (text) => createHash("sha256").update(text).digest("hex");
  // A new seed each time keeps the cache out of it.
  const seed = Date.now() % 1e9;
  const judge = (generator, pins) => {
    const recipe = {
      seed,
      size: 5,
      inputSha256: hash(`${seed} 5\n`),
      outputSha256: hash(`${seed + 5}\n`),
      ...pins,
    };
    desk.write(
      ownKata({
        "generate.pl": generator,
        "fixtures/generated.json": JSON.stringify({ "secret/big": recipe }),
      }),
    );
    return desk.json(["own", program("right/add.sh")]);
  };
  assert.match(
    (await judge('say "1 1"')).cases[1].reason,
    /generated\.json: the generator no longer gives/,
  );
  assert.match(
    (await judge('say "@ARGV[0, 1]"', { outputSha256: hash("") })).cases[1].reason,
    /the reference no longer gives/,
  );
  assert.equal((await judge('say "@ARGV[0, 1]"')).verdict, "AC");
  assert.equal((await judge("die")).verdict, "AC", "the second run needs no generator");
});
