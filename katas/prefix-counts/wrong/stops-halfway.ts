// WA: When a prefix leaves the trie, you return the count where it left, rather than 0.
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
    if (next === undefined) break;
    node = next;
  }
  return node.names;
}
