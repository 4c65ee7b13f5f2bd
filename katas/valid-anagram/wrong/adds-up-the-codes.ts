// WA: The sums of the letters' codes are compared, but different letters can have the same sum.
export function isAnagram(s: string, t: string): boolean {
  const sumOf = (word: string): number =>
    [...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return sumOf(s) === sumOf(t);
}
