// Takes out the anagrams of the first word, then of the first that is left, and so on.
// O(n² · k²) time.
function areAnagrams(one: string, other: string): boolean {
  return [...one + other].every((letter) =>
    one.split(letter).length === other.split(letter).length
  );
}

export function groupAnagrams(strs: string[]): string[][] {
  if (strs.length === 0) return [];
  const others = strs.filter((word) => !areAnagrams(word, strs[0]));
  return [strs.filter((word) => areAnagrams(word, strs[0])), ...groupAnagrams(others)];
}
