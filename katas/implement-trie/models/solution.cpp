#include <bits/stdc++.h>
using namespace std;

// A tree with a node for each prefix, and a mark on those that are whole words.
// O(L) time for a call with L letters, and at most a node for each letter inserted.
class Trie {
public:
    void insert(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) {
        const TrieNode* node = find(word);
        return node && node->isWord;
    }

    bool startsWith(string prefix) { return find(prefix) != nullptr; }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        bool isWord = false;
    };
    TrieNode root;

    const TrieNode* find(const string& prefix) const {
        const TrieNode* node = &root;
        for (char letter : prefix) {
            node = node->children[letter - 'a'].get();
            if (!node) return nullptr;
        }
        return node;
    }
};
