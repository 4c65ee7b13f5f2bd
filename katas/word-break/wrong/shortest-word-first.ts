// WA: Cutting as soon as the letters form a word can leave a rest that does not split.
export function wordBreak(s: string, wordDict: string[]): boolean {
  const words = new Set(wordDict);
  let piece = "";
  for (const letter of s) piece = words.has(piece + letter) ? "" : piece + letter;
  return piece === "";
}
