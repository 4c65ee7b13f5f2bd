// Anagrams have the same letters in sorted order, so that is the key of their group in a map.
// O(n · k log k) time and O(n · k) space, for n words of up to k letters.
export function groupAnagrams(strs: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const word of strs) {
    const key = [...word].sort().join("");
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(word);
  }
  return [...groups.values()];
}
