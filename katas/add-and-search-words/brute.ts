// Keeps a list of the words, and tries a regular expression on every one.
export class WordDictionary {
  private words: string[] = [];

  addWord(word: string): void {
    this.words.push(word);
  }

  search(word: string): boolean {
    const pattern = new RegExp(`^${word}$`);
    return this.words.some((each) => pattern.test(each));
  }
}
