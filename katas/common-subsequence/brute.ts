// Lists every subsequence of each string, and takes the longest in both lists. Exponential time.
export function longestCommonSubsequence(text1: string, text2: string): number {
  const shared = subsequences(text1).intersection(subsequences(text2));
  return Math.max(...Array.from(shared, (each) => each.length));
}

function subsequences(text: string): Set<string> {
  let found = [""];
  for (const letter of text) found = found.flatMap((each) => [each, each + letter]);
  return new Set(found);
}
