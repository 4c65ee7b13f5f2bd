// WA: Reds and colours are alternating for ever, but there are only 15 reds.
const BALLS = ["red", "yellow", "green", "brown", "blue", "pink", "black"];

export function solution(balls: string[]): string[] {
  const totals: string[] = [];
  let total = 0;
  for (const [index, ball] of balls.entries()) {
    const value = BALLS.indexOf(ball) + 1;
    const fair = (ball === "red") === (index % 2 === 0);
    if (!fair) return [...totals, "foul"];
    total += value;
    totals.push(String(total));
  }
  return totals;
}
