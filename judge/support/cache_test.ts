import assert from "node:assert/strict";
import { Desk } from "../../tests/harness.ts";
import { trimShelf } from "./cache.ts";

Deno.test("a full shelf loses its least recently used entries, and spares those in use", () => {
  using desk = new Desk();
  const shelf = desk.folder;
  const hoursUnused = { "fresh": 0, "recent": 2, "old": 3, "oldest": 4, "left.draft": 2 };
  for (const [name, hours] of Object.entries(hoursUnused)) {
    Deno.writeFileSync(`${shelf}/${name}`, new Uint8Array(name.endsWith("draft") ? 1 : 100_000));
    const used = new Date(Date.now() - hours * 3_600_000);
    Deno.utimeSync(`${shelf}/${name}`, used, used);
  }
  const kept = () => Array.from(Deno.readDirSync(shelf), ({ name }) => name).sort();
  trimShelf(shelf, 250_000);
  assert.deepEqual(kept(), [".trimmed", "fresh", "recent"]);
  Deno.removeSync(`${shelf}/.trimmed`);
  trimShelf(shelf, 1);
  assert.deepEqual(kept(), [".trimmed", "fresh"]);
});
