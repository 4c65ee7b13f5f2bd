// A prefix splits if it is a shorter prefix that splits, plus one word. For n letters and words of
// up to L letters: O(n · L²) time and O(n) space, besides the set of words.
export function wordBreak(s: string, wordDict: string[]): boolean {
  const words = new Set(wordDict);
  const longest = Math.max(...wordDict.map((word) => word.length));
  const splits = [true];
  for (let end = 1; end <= s.length; end++) {
    splits[end] = false;
    for (let start = Math.max(0, end - longest); start < end; start++) {
      if (splits[start] && words.has(s.slice(start, end))) splits[end] = true;
    }
  }
  return splits[s.length];
}
