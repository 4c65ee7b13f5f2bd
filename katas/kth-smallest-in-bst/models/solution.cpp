#include <bits/stdc++.h>
using namespace std;

// An inorder walk meets the values in rising order, and with a stack of its own it can stop at the
// k-th. O(height + k) time, O(height) space.
class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> waiting;
        TreeNode* node = root;
        for (int rank = 1;; rank++) {
            for (; node; node = node->left) waiting.push(node);
            TreeNode* smallest = waiting.top();
            waiting.pop();
            if (rank == k) return smallest->val;
            node = smallest->right;
        }
    }
};
