// TLE: A set finds whole words quickly, but each prefix is still tried against every word.
export class Trie {
  private words = new Set<string>();

  insert(word: string): void {
    this.words.add(word);
  }

  search(word: string): boolean {
    return this.words.has(word);
  }

  startsWith(prefix: string): boolean {
    return this.words.values().some((word) => word.startsWith(prefix));
  }
}
