// TLE: The search fails from the same positions again and again. Remember which ones have failed.
export function wordBreak(s: string, wordDict: string[]): boolean {
  const splitsFrom = (start: number): boolean =>
    start === s.length ||
    wordDict.some((word) => s.startsWith(word, start) && splitsFrom(start + word.length));
  return splitsFrom(0);
}
