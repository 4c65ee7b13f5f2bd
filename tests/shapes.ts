/** Judging a language's attempts in fixtures/calls on the katas in fixtures/shapes, one for each shape. */
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { Desk, FIXTURES } from "./harness.ts";

export const SHAPES = globSync("*", { cwd: join(FIXTURES, "shapes") }).sort();

export function shapesDesk() {
  return new Desk({ katas: join(FIXTURES, "shapes") });
}

/** `fixtures/calls/right.EXTENSION` has a language's right attempts, each after a comment `shape: NAME`. */
export function rightAttempts(extension: string) {
  const [, ...parts] = Deno.readTextFileSync(join(FIXTURES, `calls/right.${extension}`))
    .split(/^(?:\/\/|#) shape: (\S+)\n/m);
  return new Map(parts.flatMap((part, at) => at % 2 ? [] : [[part, parts[at + 1]]]));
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
