#include <bits/stdc++.h>
using namespace std;

// Preorder, with a mark for each missing child, can be read back in the order in which it was
// written. O(n) time and space.
class Codec {
public:
    string serialize(TreeNode* root) {
        ostringstream words;
        write(root, words);
        return words.str();
    }

    TreeNode* deserialize(string data) {
        istringstream words(data);
        return read(words);
    }

private:
    static constexpr string_view GAP = "#";

    void write(TreeNode* node, ostream& words) {
        if (!node) {
            words << GAP << ' ';
            return;
        }
        words << node->val << ' ';
        write(node->left, words);
        write(node->right, words);
    }

    TreeNode* read(istream& words) {
        string word;
        words >> word;
        if (word == GAP) return nullptr;
        auto node = new TreeNode(stoi(word));
        node->left = read(words);
        node->right = read(words);
        return node;
    }
};
