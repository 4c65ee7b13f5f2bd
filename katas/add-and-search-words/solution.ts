class TrieNode {
  children = new Map<string, TrieNode>();
  isWord = false;
}

// A trie, in which a search follows one child for a letter and every child for a dot.
// For L letters, addWord takes O(L) time, and a search with d dots at most O(26^d · L).
export class WordDictionary {
  private root = new TrieNode();

  addWord(word: string): void {
    let node = this.root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter)!;
    }
    node.isWord = true;
  }

  search(word: string): boolean {
    function matches(node: TrieNode, at: number): boolean {
      if (at === word.length) return node.isWord;
      if (word[at] === ".") return node.children.values().some((child) => matches(child, at + 1));
      const next = node.children.get(word[at]);
      return next !== undefined && matches(next, at + 1);
    }
    return matches(this.root, 0);
  }
}
