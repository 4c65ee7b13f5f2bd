#include <bits/stdc++.h>
using namespace std;

// Two trees are the same if both are empty, or if their roots, left subtrees and right subtrees
// are. O(n) time, O(height) space.
class Solution {
public:
    bool isSameTree(TreeNode* p, TreeNode* q) {
        if (!p || !q) return p == q;
        return p->val == q->val && isSameTree(p->left, q->left) && isSameTree(p->right, q->right);
    }
};
