#include <bits/stdc++.h>
using namespace std;

// Breadth-first search: the children of one level, taken in order, are the next level.
// O(n) time, and O(width) space beside the result.
class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        queue<TreeNode*> waiting;
        if (root) waiting.push(root);
        while (!waiting.empty()) {
            levels.emplace_back();
            for (int remaining = waiting.size(); remaining > 0; remaining--) {
                TreeNode* node = waiting.front();
                waiting.pop();
                levels.back().push_back(node->val);
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
        }
        return levels;
    }
};
