// Keeps a list of the words, and looks at every one.
export class Trie {
  private words: string[] = [];

  insert(word: string): void {
    this.words.push(word);
  }

  search(word: string): boolean {
    return this.words.includes(word);
  }

  startsWith(prefix: string): boolean {
    return this.words.some((word) => word.startsWith(prefix));
  }
}
