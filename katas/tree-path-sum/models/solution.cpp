#include <bits/stdc++.h>
using namespace std;

// Each node passes up its best descent, and is tried as the top of a path. O(n) time, O(depth) space.
// The result is a long long for the bonus tier. Within the usual limits an int holds it.
class Solution {
public:
    long long maxPathSum(TreeNode* root) {
        long long best = root->val;
        gain(root, best);
        return best;
    }

private:
    // The best sum going down from node, or 0 if it is better left out.
    long long gain(TreeNode* node, long long& best) {
        if (!node) return 0;
        long long left = gain(node->left, best);
        long long right = gain(node->right, best);
        best = max(best, left + node->val + right);
        return max(0LL, node->val + max(left, right));
    }
};
