class TrieNode:
    def __init__(self):
        self.children = {}
        self.is_word = False


# A trie, in which a search follows one child for a letter and every child for a dot.
# For L letters, addWord takes O(L) time, and a search with d dots at most O(26^d · L).
class WordDictionary:
    def __init__(self):
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        def matches(node: TrieNode, at: int) -> bool:
            if at == len(word):
                return node.is_word
            if word[at] == ".":
                return any(matches(child, at + 1) for child in node.children.values())
            return word[at] in node.children and matches(node.children[word[at]], at + 1)

        return matches(self.root, 0)
