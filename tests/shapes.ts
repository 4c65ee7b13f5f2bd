/** Judging a language's attempts in fixtures/calls on the katas in fixtures/shapes, one for each shape. */
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { Desk, FIXTURES } from "./harness.ts";

export const SHAPES = globSync("*", { cwd: join(FIXTURES, "shapes") }).sort();

export function shapesDesk() {
  return new Desk({ katas: join(FIXTURES, "shapes") });
}

/** One file holds a language's answers to many shapes, which is quick to write and to read. */
export function attemptAt(shape: string, extension: string) {
  const [own] = globSync(`${shape}.${extension}`, { cwd: join(FIXTURES, "calls", extension) });
  return join(FIXTURES, "calls", extension, own ?? `all.${extension}`);
}

/** Judges `source` on a shape, or on a kata given by its path. */
export async function judgedCall(shape: string, [file, source]: string[], ...flags: string[]) {
  using desk = shapesDesk();
  return await desk.json([shape, desk.write({ [file]: source }), ...flags]);
}

export function assertAccepted(report) {
  assert.deepEqual(
    [report.verdict, report.mode],
    ["AC", "function"],
    JSON.stringify(report, null, 1),
  );
}
