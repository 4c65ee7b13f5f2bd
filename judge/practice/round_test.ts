import { deepEqual, equal } from "node:assert/strict";
import type { Context } from "../support/context.ts";
import { blankStanding } from "../workspace/standings.ts";
import { inPracticeOrder, type Queued, startAfresh } from "./round.ts";

Deno.test("practice takes what is due, then new, then begun, then the rest", () => {
  const kata = (name: string, parts: Partial<Queued>, dueAt: number | null = null): Queued => ({
    ...{ name, folder: name, title: name, difficulty: "easy", tags: [], status: "new" },
    standing: { ...blankStanding(name), dueAt },
    ...parts,
  });
  const wanted = [
    kata("long overdue", { status: "due" }, 1),
    kata("due", { status: "due" }, 2),
    kata("easy, in a fresh topic", { tags: ["bits"] }),
    kata("easy, in a known topic", { tags: ["heap"] }),
    kata("hard", { difficulty: "hard" }),
    kata("begun", { status: "tried", tags: ["heap"] }),
    kata("soon due", { status: "solved" }, Date.now() + 1e8),
    kata("later due", { status: "solved" }, Date.now() + 1e9),
  ];
  deepEqual(inPracticeOrder(wanted.toReversed(), []), wanted);
});

Deno.test("attempts saved in the same second are all archived, and a bare starter is not", () => {
  const workspace = Deno.makeTempDirSync();
  const file = `${workspace}/sum.py`;
  const options = { kata: "sum", starter: "pass\n", context: { workspace } as Context };
  const copies = ["first", "second"].map((attempt) => {
    Deno.writeTextFileSync(file, attempt);
    Deno.utimeSync(file, 1e9, 1e9);
    return startAfresh(file, options)!;
  });
  deepEqual(copies.map((copy) => Deno.readTextFileSync(copy)), ["first", "second"]);
  equal(Deno.readTextFileSync(file), "pass\n");
  equal(startAfresh(file, options), undefined);
  Deno.removeSync(workspace, { recursive: true });
});
