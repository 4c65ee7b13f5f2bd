class TrieNode:
    def __init__(self):
        self.children = {}
        self.word = None


# One search of the board walks a trie of all the words, and turns back where no word goes on.
# O(S + m · n · 3^L) time and O(S) space, for S letters in all and L in the longest word.
class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
            node.word = word

        rows, columns = len(board), len(board[0])
        found = []

        def visit(row: int, column: int, parent: TrieNode) -> None:
            letter = board[row][column]
            node = parent.children.get(letter)
            if node is None:
                return
            if node.word:
                found.append(node.word)
                node.word = None
            board[row][column] = "#"
            for r, c in (row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1):
                if 0 <= r < rows and 0 <= c < columns:
                    visit(r, c, node)
            board[row][column] = letter
            if not node.children:
                del parent.children[letter]

        for row in range(rows):
            for column in range(columns):
                visit(row, column, root)
        return found
