#include <bits/stdc++.h>
using namespace std;

// A tree is one level deeper than the deeper of its two subtrees. O(n) time, O(depth) space.
class Solution {
public:
    int maxDepth(TreeNode* root) {
        if (!root) return 0;
        return 1 + max(maxDepth(root->left), maxDepth(root->right));
    }
};
