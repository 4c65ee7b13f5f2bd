/**
 * Put the names in a trie, where each node stands for a prefix and counts the names that pass
 * through it. Time and memory are linear in the number of letters.
 */
class Prefix {
  names = 0;
  readonly longer = new Map<string, Prefix>();
}

export function solution(names: string[], prefixes: string[]): number[] {
  const root = new Prefix();
  for (const name of names) addName(root, name);
  return prefixes.map((prefix) => countNames(root, prefix));
}

function addName(root: Prefix, name: string): void {
  let node = root;
  for (const letter of name) {
    const next = node.longer.get(letter) ?? new Prefix();
    node.longer.set(letter, next);
    next.names++;
    node = next;
  }
}

function countNames(root: Prefix, prefix: string): number {
  let node = root;
  for (const letter of prefix) {
    const next = node.longer.get(letter);
    if (next === undefined) return 0;
    node = next;
  }
  return node.names;
}
