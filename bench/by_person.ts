/** Thirty people by five katas, beside those attempts one by one: deno run -A bench/by_person.ts [PEOPLE [ROUNDS]] */
import { join } from "node:path";
import { readText } from "../judge/support/files.ts";
import { times } from "./support/figures.ts";
import { inTurns, JUDGE, Rig, ROOT } from "./support/rig.ts";

const ROUNDS = Number(Deno.args[1] ?? 3);
const PEOPLE = Number(Deno.args[0] ?? 30);
const KATAS = ["two-sum", "coin-change", "count-islands", "edit-distance", "group-anagrams"];
/** The katas' model solutions, with Python the most common. */
const MODELS = ["models/solution.py", "models/solution.cpp", "models/solution.py", "solution.ts"];

using rig = new Rig();
const attempts = Array.from({ length: PEOPLE }, (_, person) =>
  KATAS.map((kata) => {
    const model = MODELS[person % MODELS.length];
    const extension = model.split(".")[1];
    // No two are alike, so none finds another's build.
    const text = `${readText(join(ROOT, "katas", kata, model))}${"\n".repeat(person)}`;
    return [kata, rig.write(`class/person-${person}/${kata}.${extension}`, text)];
  })).flat();

const together = async (): Promise<number> =>
  (await rig.succeed([...JUDGE, "all", "class", "--by-person"])).wallMs;
const oneByOne = (...flags: string[]) => async (): Promise<number> => {
  let wallMs = 0;
  for (const words of attempts) {
    wallMs += (await rig.succeed([...JUDGE, ...words, ...flags])).wallMs;
  }
  return wallMs;
};
const [ours, ...others] = await inTurns([together, oneByOne("--sandbox"), oneByOne()], ROUNDS);
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
console.log(`${attempts.length} attempts by person, in the sandbox: ${seconds(ours)}`);
for (const [at, label] of ["in the sandbox", "with no sandbox"].entries()) {
  console.log(`one by one ${label}: ${seconds(others[at])}, ${times(others[at] / ours)} as long`);
}
