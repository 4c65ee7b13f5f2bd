// Delivers the gifts that are in range of the base, without flying.
import { readFileSync } from "node:fs";
import { type Action, formatAnswer } from "./rules/action.ts";
import { parseScenario } from "./rules/scenario.ts";
import { Sleigh } from "./rules/sleigh.ts";

const sleigh = new Sleigh(parseScenario(readFileSync(0, "utf8")));
const actions = sleigh.scenario.gifts.filter((gift) => sleigh.reaches(gift)).flatMap((
  { name },
): Action[] => [{ kind: "LoadGift", name }, { kind: "DeliverGift", name }]);
console.log(formatAnswer(actions).trimEnd());
