#include <bits/stdc++.h>
using namespace std;

// One walk finds each subtree's height, and passes up a mark in its place once a node is out of
// balance. O(n) time, O(height) space.
class Solution {
public:
    bool isBalanced(TreeNode* root) {
        return checkedHeight(root) != UNBALANCED;
    }

private:
    static constexpr int UNBALANCED = -1;

    int checkedHeight(TreeNode* node) {
        if (!node) return 0;
        int left = checkedHeight(node->left);
        int right = checkedHeight(node->right);
        if (left == UNBALANCED || right == UNBALANCED) return UNBALANCED;
        return abs(left - right) > 1 ? UNBALANCED : 1 + max(left, right);
    }
};
