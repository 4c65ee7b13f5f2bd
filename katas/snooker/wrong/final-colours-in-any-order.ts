// WA: The last six colours are accepted in any order, but must go from yellow to black.
const BALLS = ["red", "yellow", "green", "brown", "blue", "pink", "black"];

export function solution(balls: string[]): string[] {
  const totals: string[] = [];
  let total = 0;
  for (const [index, ball] of balls.entries()) {
    const value = BALLS.indexOf(ball) + 1;
    const fair = index < 30 ? (ball === "red") === (index % 2 === 0) : ball !== "red" && index < 36;
    if (!fair) return [...totals, "foul"];
    total += value;
    totals.push(String(total));
  }
  return totals;
}
