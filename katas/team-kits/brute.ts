// Tries every choice. O(2^n (n + m)) time.
export function chooseKits(kits: number[][], matches: number[][]): string {
  for (let choice = 0; choice < 2 ** kits.length; choice++) {
    const sides = kits.map((_, team) => choice >> team & 1);
    if (matches.every(([a, b]) => kits[a][sides[a]] !== kits[b][sides[b]])) {
      return sides.map((side) => "HA"[side]).join("");
    }
  }
  return "impossible";
}
