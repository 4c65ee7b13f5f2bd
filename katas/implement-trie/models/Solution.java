// A tree with a node for each prefix, and a mark on those that are whole words.
// O(L) time for a call with L letters, and at most a node for each letter inserted.
class Trie {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        boolean isWord;
    }

    private final TrieNode root = new TrieNode();

    public void insert(String word) {
        TrieNode node = root;
        for (char letter : word.toCharArray()) {
            if (node.children[letter - 'a'] == null) node.children[letter - 'a'] = new TrieNode();
            node = node.children[letter - 'a'];
        }
        node.isWord = true;
    }

    public boolean search(String word) {
        TrieNode node = find(word);
        return node != null && node.isWord;
    }

    public boolean startsWith(String prefix) {
        return find(prefix) != null;
    }

    private TrieNode find(String prefix) {
        TrieNode node = root;
        for (char letter : prefix.toCharArray()) {
            node = node.children[letter - 'a'];
            if (node == null) return null;
        }
        return node;
    }
}
