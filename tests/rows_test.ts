import assert from "node:assert/strict";
import { Desk, needing } from "./harness.ts";

/** A kata whose one case has the answer `[[1], [2, 3]]`, unless `files` say otherwise. */
function nestedDesk(files = {}, returns = "int[][]") {
  const desk = new Desk({ katas: "katas" });
  const kata = {
    "README.md": "# Rows\n",
    "kata.json": JSON.stringify({ signature: { input: "n: int", returns } }),
    "solution.ts": "export const solution = () => [[1], [2, 3]];",
    "fixtures/1.in": "1\n",
    "fixtures/1.out": "1\n2 3\n",
    ...files,
  };
  for (const [name, text] of Object.entries(kata)) desk.write({ [`katas/rows/${name}`]: text });
  return desk;
}

async function verdicts(desk, results, extension = "js") {
  const start = extension === "js" ? "const solution = (n) =>" : "solution = lambda n:";
  const reports = await Promise.all(
    results.map((result, at) =>
      desk.json(["rows", desk.write({ [`${at}.${extension}`]: `${start} ${result}` })])
    ),
  );
  return reports.map(({ verdict }) => verdict).join(" ");
}

for (const [extension, ...tools] of [["js"], ["py", "python3"]]) {
  Deno.test(
    needing(`a .${extension} function's rows must be the right rows`, ...tools),
    async () => {
      using desk = nestedDesk();
      const right = ["[[1], [2, 3]]", '"1 2 3"', '["1", "2 3"]'];
      const wrong = ["[[1, 2, 3]]", "[1, 2, 3]", "[[1, 2], [3]]", "[[1], [2, 3], []]"];
      assert.equal(await verdicts(desk, [...right, ...wrong], extension), "AC AC AC WA WA WA WA");
    },
  );
}

Deno.test("rows where a flat list is wanted are wrong", async () => {
  const flat = { "solution.ts": "export const solution = () => [1, 2, 3];" };
  using desk = nestedDesk({ ...flat, "fixtures/1.out": "1 2 3\n" }, "int[]");
  assert.equal(await verdicts(desk, ["[1, 2, 3]", "[[1], [2, 3]]"]), "AC WA");
});

Deno.test("blank lines that an editor left at the end of an answer are no rows", async () => {
  using desk = nestedDesk({ "fixtures/1.out": "\ufeff1 \r\n2 3\r\n\r\n\r\n" });
  assert.equal(await verdicts(desk, ["[[1], [2, 3]]", "[[1, 2, 3]]"]), "AC WA");
});

Deno.test("a layout that is not the reference's own result binds nobody", async () => {
  const oneLine = { "fixtures/1.out": "1 2 3\n" };
  for (
    const reference of [
      undefined,
      'export const solution = () => "1 2 3";',
      'console.log("1 2 3");',
    ]
  ) {
    using desk = nestedDesk({ ...oneLine, ...reference && { "solution.ts": reference } });
    assert.equal(await verdicts(desk, ["[[1], [2, 3]]"]), "AC", reference);
  }
});

Deno.test("a program's output is compared as the kata says, and a failure names the rows", async () => {
  using desk = nestedDesk();
  assert.equal((await desk.json(["rows", "--run", "echo 1 2 3"])).verdict, "AC");
  const { stdout } = await desk.run([
    "rows",
    desk.write({ "a.js": "const solution = () => [[1, 2, 3]]" }),
  ]);
  assert.match(stdout, /not their rows: expected 2 rows, got 1/);
});
