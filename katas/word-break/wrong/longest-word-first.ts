// WA: Taking the longest word that fits can leave a rest that does not split. Try the others too.
export function wordBreak(s: string, wordDict: string[]): boolean {
  const words = wordDict.toSorted((a, b) => b.length - a.length);
  for (let start = 0; start < s.length;) {
    const word = words.find((each) => s.startsWith(each, start));
    if (!word) return false;
    start += word.length;
  }
  return true;
}
