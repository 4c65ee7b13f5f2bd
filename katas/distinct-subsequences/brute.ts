// Lists the subsequence of every set of positions. Exponential time.
export function numDistinct(s: string, t: string): number {
  let picked = [""];
  for (const letter of s) picked = picked.flatMap((each) => [each, each + letter]);
  return picked.filter((each) => each === t).length;
}
