// WA: The break goes on after a foul, but nothing should follow the first one.
const BALLS = ["red", "yellow", "green", "brown", "blue", "pink", "black"];

export function solution(balls: string[]): string[] {
  const totals: string[] = [];
  let total = 0;
  for (const [index, ball] of balls.entries()) {
    const value = BALLS.indexOf(ball) + 1;
    const fair = index < 30 ? (ball === "red") === (index % 2 === 0) : value === index - 28;
    if (fair) total += value;
    totals.push(fair ? String(total) : "foul");
  }
  return totals;
}
