import { type GenerateArgs, lines, type Random } from "@judge";
import { COLOURS, Table } from "./brute.ts";

const PLAYERS = ["A", "B"];

/** Plays a random frame of at most `size` lines. The shape `worst` has exactly that many. */
export function generate({ random, size, shape }: GenerateArgs): string {
  const options = { length: Math.min(size, 500), drawnOut: shape === "worst" };
  let log = playFrame(random, options);
  // A tie is rare by luck, so now and then look for one.
  const replays = random.chance(0.25) ? 30 : 0;
  for (let replay = 0; replay < replays && !log.some((line) => /^toss/.test(line)); replay++) {
    log = playFrame(random, options);
  }
  return lines(...log);
}

function playFrame(
  random: Random,
  { length, drawnOut }: { length: number; drawnOut: boolean },
): string[] {
  const table = new Table();
  const log: string[] = [];
  while (log.length < length && table.phase !== "won") {
    const isLast = log.length === length - 1;
    let line: string;
    if (table.phase === "tie") line = `toss ${random.pick(PLAYERS)}`;
    else if (isLast && random.chance(0.2)) line = `concede ${random.pick(PLAYERS)}`;
    else if (table.phase === "foul" && random.chance(0.2)) line = "again";
    else if (drawnOut && !isLast && table.on === "black") line = "hit black";
    else line = randomStroke(random, { table, length });
    log.push(line);
    table.play(line);
  }
  return log;
}

/** The shorter the log, the faster the balls drop, so that any length can reach the last black. */
function randomStroke(random: Random, { table, length }: { table: Table; length: number }): string {
  const colours = COLOURS.filter((ball) => table.balls.includes(ball) && ball !== table.on);
  const called = table.on === "colour" ? random.pick(colours) : undefined;
  const free = table.phase === "foul" && random.chance(0.5) ? random.pick(colours) : undefined;
  const ballOn = called ?? table.on;
  const kinds = [...new Set(table.balls)];
  const hit = random.chance(0.88) ? free ?? ballOn : random.pick([...kinds, "none"]);

  const potChance = Math.min(0.75, 35 / length);
  const potted: string[] = [];
  if (hit !== "none") {
    if (free && random.chance(0.6)) potted.push(free);
    if (random.chance(potChance)) {
      const count = random.int(1, Math.ceil(150 / length));
      potted.push(...table.balls.filter((ball) => ball === ballOn).slice(0, count));
    }
    const stray = random.pick(kinds);
    if (!potted.includes(stray) && random.chance(potChance / 8)) potted.push(stray);
  }
  if (random.chance(0.05)) potted.push("white");

  const choice = called ? `call ${called} ` : free ? `free ${free} ` : "";
  const pots = potted.length > 0 ? ` pot ${random.shuffle(potted).join(" ")}` : "";
  return `${choice}hit ${hit}${pots}`;
}
