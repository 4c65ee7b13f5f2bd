#include <bits/stdc++.h>
using namespace std;

// The longest path that turns at a node is as long as the heights of its two subtrees together, so
// one walk that finds the heights finds the diameter too. O(n) time, O(height) space.
class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        int diameter = 0;
        height(root, diameter);
        return diameter;
    }

private:
    int height(TreeNode* node, int& diameter) {
        if (!node) return 0;
        int left = height(node->left, diameter);
        int right = height(node->right, diameter);
        diameter = max(diameter, left + right);
        return 1 + max(left, right);
    }
};
