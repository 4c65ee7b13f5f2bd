import { type GenerateArgs, lines, type Random, Rejection } from "@judge";
import { generate as generateScenario } from "../hashcode-santa/generate.ts";
import { type Action, formatAnswer } from "../hashcode-santa/rules/action.ts";
import { parseScenario } from "../hashcode-santa/rules/scenario.ts";
import { Sleigh } from "../hashcode-santa/rules/sleigh.ts";

const ACCELERATIONS = ["AccUp", "AccDown", "AccLeft", "AccRight"] as const;

/** `size` is the most actions that the answer has. */
export function generate({ random, size, group, shape }: GenerateArgs): string {
  if (shape === "overflow") return overflow();
  const gifts = Math.min(10_000, size, 4 + Math.floor(size / 30));
  const scenario = generateScenario({ random, size: gifts, group, shape: "random" });
  const sleigh = new Sleigh(parseScenario(scenario));
  if (shape === "worst") return scenario + formatAnswer(longLoading(sleigh, size));
  const answer = formatAnswer(wander(sleigh, { random, size }));
  return scenario + (random.chance(0.3) ? mistype(answer, random) : answer);
}

/** Legal actions, but for about one in every two answers. */
function wander(sleigh: Sleigh, { random, size }: { random: Random; size: number }): Action[] {
  const actions: Action[] = [];
  const slip = random.chance(0.5) ? random.int(0, size - 1) : size;
  // A sleigh that has run out of options is mostly refused, and each refusal is slow.
  for (let refusals = 0; actions.length < size && refusals < Math.min(10 * size, 20_000);) {
    const action = anyAction(sleigh, random);
    try {
      sleigh.apply(action);
      actions.push(action);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      if (actions.length === slip) actions.push(action);
      refusals++;
    }
  }
  return actions;
}

function anyAction({ scenario, carrots }: Sleigh, random: Random): Action {
  const { name } = random.pick(scenario.gifts);
  const cap = random.pick(scenario.bands).maxAcceleration;
  const amount = random.pick([0, 1, 1, 2, cap, cap + 1]);
  return random.pick<Action>([
    { kind: "LoadCarrots", amount: random.int(0, carrots > 2 ? 1 : 4) },
    { kind: "LoadGift", name },
    { kind: "LoadGift", name },
    { kind: "DeliverGift", name },
    { kind: "DeliverGift", name },
    { kind: random.pick(ACCELERATIONS), amount },
    { kind: "Float", amount: random.int(0, 2) },
  ]);
}

/** Changes the spelling of one line, which may or may not spoil it. */
function mistype(answer: string, random: Random): string {
  const rows = answer.trimEnd().split("\n");
  const at = random.int(0, rows.length - 1);
  const row = rows[at];
  rows[at] = random.pick([
    "",
    `${row}\n`,
    `${row} 1`,
    `${row}.0`,
    `${row}${"0".repeat(20)}`,
    ` \t${row.replace(" ", "\t ")} `,
    row.toLowerCase(),
    row.split(" ")[0],
    row.replace(/\b(?=\d)/, random.pick(["0", "+", "-"])),
  ]);
  return rows.join("\n") + random.pick(["", "\n", "\n \n\n"]);
}

/** Every gift aboard, then carrot after carrot: slow for whoever weighs the sleigh each time. */
function longLoading(sleigh: Sleigh, size: number): Action[] {
  const { gifts } = sleigh.scenario;
  const loads = gifts.map(({ name }): Action => ({ kind: "LoadGift", name }));
  const deliveries = gifts.filter((gift) => sleigh.reaches(gift)).slice(0, size - loads.length)
    .map(({ name }): Action => ({ kind: "DeliverGift", name }));
  const carrots = new Array<Action>(size - loads.length - deliveries.length);
  return [...loads, ...carrots.fill({ kind: "LoadCarrots", amount: 1 }), ...deliveries];
}

/** A delivery from exactly 2^32 cells away, whose square is 0 in 64 bits. */
function overflow(): string {
  const seconds = 9000;
  const column = 100 * seconds * (seconds + 1) / 2 - 2 ** 32;
  const burn = new Array<string>(seconds).fill("AccRight 100\nFloat 1");
  const actions = [`LoadCarrots ${seconds}`, "LoadGift Far", ...burn, "DeliverGift Far"];
  return lines([seconds, 100, 1, 1], [10_000, 100], ["Far", 9, 1, column, 0]) +
    lines(2 * seconds + 3, actions.join("\n"));
}
