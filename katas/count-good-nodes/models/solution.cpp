#include <bits/stdc++.h>
using namespace std;

// Carries the largest value on the path down with it, so each node takes one comparison.
// O(n) time, O(height) space.
class Solution {
public:
    int goodNodes(TreeNode* root) {
        return countGood(root, INT_MIN);
    }

private:
    int countGood(TreeNode* node, int largestAbove) {
        if (!node) return 0;
        int largest = max(largestAbove, node->val);
        int below = countGood(node->left, largest) + countGood(node->right, largest);
        return node->val >= largestAbove ? below + 1 : below;
    }
};
