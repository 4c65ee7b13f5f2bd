// TLE: Each search is compared with every word. Let words that begin alike share that work.
export class WordDictionary {
  private words: string[] = [];

  addWord(word: string): void {
    this.words.push(word);
  }

  search(word: string): boolean {
    const symbols = [...word];
    return this.words.some((each) =>
      each.length === word.length &&
      symbols.every((symbol, at) => symbol === "." || symbol === each[at])
    );
  }
}
