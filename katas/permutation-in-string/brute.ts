// Sorts every window. O(n · m log m) time.
export function checkInclusion(s1: string, s2: string): boolean {
  const sorted = (text: string): string => [...text].sort().join("");
  return [...s2].some((_, start) => sorted(s2.slice(start, start + s1.length)) === sorted(s1));
}
