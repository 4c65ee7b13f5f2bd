#include <bits/stdc++.h>
using namespace std;

// Only a subtree with as many nodes as subRoot can match it. Such subtrees never overlap, so
// comparing them all reads no node of root twice. O(n + m) time, O(height) space.
class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        int wanted = sizeOf(subRoot);
        bool found = false;
        function<int(TreeNode*)> countAndCompare = [&](TreeNode* node) {
            if (!node) return 0;
            int size = 1 + countAndCompare(node->left) + countAndCompare(node->right);
            if (size == wanted && isSame(node, subRoot)) found = true;
            return size;
        };
        countAndCompare(root);
        return found;
    }

private:
    int sizeOf(TreeNode* node) {
        return node ? 1 + sizeOf(node->left) + sizeOf(node->right) : 0;
    }

    bool isSame(TreeNode* one, TreeNode* other) {
        if (!one || !other) return one == other;
        return one->val == other->val && isSame(one->left, other->left) &&
               isSame(one->right, other->right);
    }
};
