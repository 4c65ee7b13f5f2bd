// A trie, in which a search follows one child for a letter and every child for a dot.
// For L letters, addWord takes O(L) time, and a search with d dots at most O(26^d · L).
class WordDictionary {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        boolean isWord;
    }

    private final TrieNode root = new TrieNode();

    public void addWord(String word) {
        TrieNode node = root;
        for (char letter : word.toCharArray()) {
            if (node.children[letter - 'a'] == null) node.children[letter - 'a'] = new TrieNode();
            node = node.children[letter - 'a'];
        }
        node.isWord = true;
    }

    public boolean search(String word) {
        return matches(root, word, 0);
    }

    private boolean matches(TrieNode node, String word, int at) {
        if (node == null) return false;
        if (at == word.length()) return node.isWord;
        char symbol = word.charAt(at);
        if (symbol != '.') return matches(node.children[symbol - 'a'], word, at + 1);
        for (TrieNode child : node.children) {
            if (matches(child, word, at + 1)) return true;
        }
        return false;
    }
}
