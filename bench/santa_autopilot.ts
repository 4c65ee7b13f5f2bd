/**
 * What holding the Santa game's N key earns in a night, with the settings that the game opens with:
 * deno run -A bench/santa_autopilot.ts INPUT...
 */
import { basename } from "node:path";
import { answerOf } from "../katas/hashcode-santa/game/answer_file.ts";
import { Game } from "../katas/hashcode-santa/game/game.ts";
import { parseScenario } from "../katas/hashcode-santa/rules/scenario.ts";
import { score } from "../katas/hashcode-santa/score.ts";

for (const file of Deno.args) {
  const input = Deno.readTextFileSync(file);
  const game = new Game(parseScenario(input));
  for (game.goNext(); game.activity === "autopilot"; game.goNext()) game.tick(1 / 12);
  const judged = score({ input, answer: answerOf(game.flight) });
  console.log(basename(file).padEnd(26), `shown ${game.flight.now.score}, judged ${judged}`);
}
