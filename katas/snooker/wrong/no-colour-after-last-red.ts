// WA: The last red earns a free choice of colour too: yellow is not due until pot 31.
const BALLS = ["red", "yellow", "green", "brown", "blue", "pink", "black"];

export function solution(balls: string[]): string[] {
  const totals: string[] = [];
  let total = 0;
  for (const [index, ball] of balls.entries()) {
    const value = BALLS.indexOf(ball) + 1;
    const fair = index < 29 ? (ball === "red") === (index % 2 === 0) : value === index - 27;
    if (!fair) return [...totals, "foul"];
    total += value;
    totals.push(String(total));
  }
  return totals;
}
