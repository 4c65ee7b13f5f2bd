import { type GenerateArgs, lines } from "@judge";
import { BALLS, MAX_POTS } from "./balls.ts";

/** Plays a random break of `size` pots. In most, one pot is any ball at all, and may be a foul. */
export function generate({ random, size, shape }: GenerateArgs): string {
  const colours = BALLS.slice(1);
  const reds = Array.from({ length: 15 }, () => ["red", random.pick(colours)]).flat();
  const afterwards = Array.from({ length: MAX_POTS }, () => random.pick(BALLS));
  const clearance = [...reds, ...colours];
  const balls = [...clearance, ...afterwards].slice(0, Math.min(size, MAX_POTS));
  if (shape !== "worst" && random.chance(0.6)) {
    const last = Math.min(balls.length, clearance.length) - 1;
    // The later of two draws, since the rules change near the end.
    balls[Math.max(...random.ints(2, 0, last))] = random.pick(BALLS);
  }
  return lines(balls);
}
