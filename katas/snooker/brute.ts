const BY_VALUE = ["red", "yellow", "green", "brown", "blue", "pink", "black"];

/** Writes out what each of the 36 pots allows, and judges every prefix of the break afresh. */
export function solution(balls: string[]): string[] {
  const colours = BY_VALUE.slice(1);
  const allowed: string[][] = [];
  for (let red = 1; red <= 15; red++) allowed.push(["red"], colours);
  for (const colour of colours) allowed.push([colour]);

  const words: string[] = [];
  for (let length = 1; length <= balls.length && !words.includes("foul"); length++) {
    const prefix = balls.slice(0, length);
    const fair = prefix.every((ball, pot) => allowed[pot]?.includes(ball));
    const total = prefix.reduce((sum, ball) => sum + BY_VALUE.indexOf(ball) + 1, 0);
    words.push(fair ? String(total) : "foul");
  }
  return words;
}
