import { deepEqual, equal, match } from "node:assert/strict";
import { Desk } from "../../tests/harness.ts";
import type { Context } from "../support/context.ts";
import { listKatas } from "./collection.ts";

Deno.test("a kept summary is used until one of its kata's files changes", async () => {
  using desk = new Desk();
  for (let at = 10; at < 40; at++) {
    desk.write({ [`katas/k${at}/README.md`]: "# Old\n", [`katas/k${at}/kata.json`]: "{}" });
  }
  const [collection, workspace, cache] = ["katas", "attempts", "cache"].map((n) => desk.path(n));
  const context = { collection, workspace, cache } as Context;
  // Nothing is kept of files that have only just changed.
  await new Promise((wake) => setTimeout(wake, 2100));
  listKatas(context);
  desk.write({
    "cache/summaries.json": desk.read("cache/summaries.json").replaceAll('"Old"', '"Kept"'),
    "katas/k10/README.md": "# New\n",
    "katas/k11/problem.yaml": "name: Package",
    "katas/k12/kata.json": "{]",
  });
  const { katas, broken } = listKatas(context);
  deepEqual(katas.slice(0, 3).map(({ title }) => title), ["New", "Package", "Kept"]);
  match(broken.join(), /k12\/kata\.json/);
  desk.write({ "cache/summaries.json": "null" });
  equal(listKatas(context).katas[2].title, "Old");
});
