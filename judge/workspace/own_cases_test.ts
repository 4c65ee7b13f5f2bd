import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { filesBelow, readText, writeNew } from "../support/files.ts";
import { OwnCases } from "./own_cases.ts";
import { ownCasesFolder } from "./select_cases.ts";

Deno.test("restoring overwrites nothing, whatever has been put among the removed files", () => {
  using stack = new DisposableStack();
  const workspace = Deno.makeTempDirSync();
  stack.defer(() => Deno.removeSync(workspace, { recursive: true }));
  const [kata, context] = [{ name: "sum" }, { workspace }];
  const [cases, folder] = [new OwnCases({ kata, context }), ownCasesFolder(kata, context)];
  writeNew(join(folder, "a.in"), "removed a");
  writeNew(join(folder, "b.in"), "present b");
  const batch = cases.remove("own/a");
  writeNew(join(batch, "b.in"), "removed b");

  cases.restore(basename(batch));
  assert.deepEqual(filesBelow(folder).map((file) => readText(file)), ["removed a", "removed b"]);
  assert.ok(filesBelow(workspace).some((file) => readText(file) === "present b"));
});
