#include <bits/stdc++.h>
using namespace std;

// The mirror image of a tree has the mirrored right subtree on its left, and the mirrored left
// subtree on its right. O(n) time, O(height) space.
class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        if (!root) return nullptr;
        swap(root->left, root->right);
        invertTree(root->left);
        invertTree(root->right);
        return root;
    }
};
