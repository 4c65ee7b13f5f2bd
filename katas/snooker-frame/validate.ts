import { Reader, type ValidateArgs } from "@judge";
import { COLOURS, Table } from "./brute.ts";

const MAX_LINES = 500;

/** Plays the log through, since what a line may say depends on the table. */
export function validate({ input }: ValidateArgs): void {
  const read = new Reader(input);
  const table = new Table();
  for (const [index, line] of input.trimEnd().split("\n", MAX_LINES + 1).entries()) {
    if (index === MAX_LINES) read.reject(`the log must have at most ${MAX_LINES} lines`);
    if (table.phase === "won") read.reject("nothing may follow a win");
    readLine(read, table);
    read.endLine();
    table.play(line);
  }
}

function readLine(read: Reader, table: Table): void {
  const keyword = read.oneOf("at this point, the first word", keywordsAllowed(table));
  if (keyword === "again") return;
  if (keyword === "toss" || keyword === "concede") {
    read.oneOf("the player", ["A", "B"]);
    return;
  }
  if (keyword !== "hit") {
    const choices = COLOURS.filter((ball) => table.balls.includes(ball) && ball !== table.on);
    read.oneOf(keyword === "free" ? "the free ball" : "the called colour", choices);
    read.oneOf("the next word", ["hit"]);
  }
  const hit = read.oneOf("the ball hit", [...new Set(table.balls), "none"]);
  if (read.atLineEnd()) return;
  read.oneOf("the next word", ["pot"]);
  // A white that touches nothing can only drop itself.
  const canDrop = hit === "none" ? ["white"] : [...table.balls, "white"];
  do {
    if (canDrop.length === 0) read.reject("no other ball can drop on this stroke");
    const ball = read.oneOf("a potted ball", [...new Set(canDrop)]);
    canDrop.splice(canDrop.indexOf(ball), 1);
  } while (!read.atLineEnd());
}

function keywordsAllowed({ phase, on }: Table): string[] {
  if (phase === "tie") return ["toss"];
  if (phase === "foul") return ["hit", "free", "again", "concede"];
  return [on === "colour" ? "call" : "hit", "concede"];
}
