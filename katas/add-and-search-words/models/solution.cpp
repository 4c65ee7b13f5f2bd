#include <bits/stdc++.h>
using namespace std;

// A trie, in which a search follows one child for a letter and every child for a dot.
// For L letters, addWord takes O(L) time, and a search with d dots at most O(26^d · L).
class WordDictionary {
public:
    void addWord(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) { return matches(&root, word); }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        bool isWord = false;
    };
    TrieNode root;

    static bool matches(const TrieNode* node, string_view rest) {
        if (!node) return false;
        if (rest.empty()) return node->isWord;
        if (rest[0] != '.') return matches(node->children[rest[0] - 'a'].get(), rest.substr(1));
        return any_of(node->children.begin(), node->children.end(), [&](const auto& child) {
            return matches(child.get(), rest.substr(1));
        });
    }
};
