// WA: Pots after the last black are being ignored, but the first of them is a foul.
const BALLS = ["red", "yellow", "green", "brown", "blue", "pink", "black"];

export function solution(balls: string[]): string[] {
  const totals: string[] = [];
  let total = 0;
  for (const [index, ball] of balls.slice(0, 36).entries()) {
    const value = BALLS.indexOf(ball) + 1;
    const fair = index < 30 ? (ball === "red") === (index % 2 === 0) : value === index - 28;
    if (!fair) return [...totals, "foul"];
    total += value;
    totals.push(String(total));
  }
  return totals;
}
