// TLE: Comparing each word with every group takes quadratic time. Give each group a key in a map.
export function groupAnagrams(strs: string[]): string[][] {
  const sorted = (word: string): string => [...word].sort().join("");
  const groups: string[][] = [];
  for (const word of strs) {
    const group = groups.find(([first]) => sorted(first) === sorted(word));
    if (group) group.push(word);
    else groups.push([word]);
  }
  return groups;
}
