// Sorts the letters of both strings. O(n log n) time.
export function isAnagram(s: string, t: string): boolean {
  return [...s].sort().join("") === [...t].sort().join("");
}
