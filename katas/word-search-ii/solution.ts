class TrieNode {
  children = new Map<string, TrieNode>();
  word?: string;
}

// One search of the board walks a trie of all the words, and turns back where no word goes on.
// O(S + m · n · 3^L) time and O(S) space, for S letters in all and L in the longest word.
export function findWords(board: string[][], words: string[]): string[] {
  const root = new TrieNode();
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter)!;
    }
    node.word = word;
  }

  const found: string[] = [];
  function visit(row: number, column: number, parent: TrieNode): void {
    // Neither a cell outside the board nor one in use has a letter that leads to a child.
    const letter = board[row]?.[column];
    const node = parent.children.get(letter);
    if (!node) return;
    if (node.word) found.push(node.word);
    node.word = undefined;
    board[row][column] = "#";
    for (const [down, right] of STEPS) visit(row + down, column + right, node);
    board[row][column] = letter;
    if (node.children.size === 0) parent.children.delete(letter);
  }

  for (const [row, letters] of board.entries()) {
    for (const column of letters.keys()) visit(row, column, root);
  }
  return found;
}

const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];
