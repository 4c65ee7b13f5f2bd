/**
 * Which balls may be potted depends only on how many pots came before. So walk through the break
 * once, adding values until a ball is out of turn. O(n) time.
 */
export function solution(balls: string[]): string[] {
  const totals: string[] = [];
  let total = 0;
  for (const [potsSoFar, ball] of balls.entries()) {
    if (!isOn(ball, potsSoFar)) return [...totals, "foul"];
    total += VALUES[ball];
    totals.push(String(total));
  }
  return totals;
}

const VALUES: Record<string, number> = {
  red: 1,
  yellow: 2,
  green: 3,
  brown: 4,
  blue: 5,
  pink: 6,
  black: 7,
};
const REDS = 15;
const FINAL_SEQUENCE = ["yellow", "green", "brown", "blue", "pink", "black"];

function isOn(ball: string, potsSoFar: number): boolean {
  // Past the end of the final sequence the table is empty, and no ball matches.
  if (potsSoFar >= 2 * REDS) return ball === FINAL_SEQUENCE[potsSoFar - 2 * REDS];
  return potsSoFar % 2 === 0 ? ball === "red" : ball !== "red";
}
