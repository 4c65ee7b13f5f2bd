#include <bits/stdc++.h>
using namespace std;

// One search of the board walks a trie of all the words, and turns back where no word goes on.
// O(S + m · n · 3^L) time and O(S) space, for S letters in all and L in the longest word.
class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        TrieNode root;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter];
                if (!child) child = make_unique<TrieNode>();
                node = child.get();
            }
            node->word = &word;
        }
        vector<string> found;
        for (int row = 0; row < int(board.size()); row++) {
            for (int column = 0; column < int(board[0].size()); column++) {
                visit(board, row, column, root, found);
            }
        }
        return found;
    }

private:
    static constexpr pair<int, int> STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    struct TrieNode {
        map<char, unique_ptr<TrieNode>> children;
        const string* word = nullptr;
    };

    void visit(vector<vector<char>>& board, int row, int column, TrieNode& parent,
               vector<string>& found) {
        int rows = board.size(), columns = board[0].size();
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        char letter = board[row][column];
        auto child = parent.children.find(letter);
        if (child == parent.children.end()) return;
        TrieNode& node = *child->second;
        if (node.word) found.push_back(*node.word);
        node.word = nullptr;
        board[row][column] = '#';
        for (auto [down, right] : STEPS) visit(board, row + down, column + right, node, found);
        board[row][column] = letter;
        if (node.children.empty()) parent.children.erase(child);
    }
};
