#include <bits/stdc++.h>
using namespace std;

// Each node must lie strictly between two bounds that its ancestors set. O(n) time, O(depth) space.
class Solution {
public:
    bool isValidBST(TreeNode* root) {
        // The bounds have 64 bits, since a node may hold any int.
        return fitsBetween(root, LLONG_MIN, LLONG_MAX);
    }

private:
    bool fitsBetween(TreeNode* node, long long low, long long high) {
        if (!node) return true;
        return low < node->val && node->val < high &&
               fitsBetween(node->left, low, node->val) &&
               fitsBetween(node->right, node->val, high);
    }
};
