#include <bits/stdc++.h>
using namespace std;

// Preorder gives the root of each subtree in turn, and that root's place in inorder splits the rest
// into left and right. A map finds the place. O(n) time and space.
class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int nodes = inorder.size();
        unordered_map<int, int> placeOf;
        for (int place = 0; place < nodes; place++) placeOf[inorder[place]] = place;
        int nextRoot = 0;
        // The subtree that holds inorder[start] up to, but not including, inorder[end].
        function<TreeNode*(int, int)> build = [&](int start, int end) -> TreeNode* {
            if (start >= end) return nullptr;
            auto root = new TreeNode(preorder[nextRoot++]);
            int place = placeOf[root->val];
            root->left = build(start, place);
            root->right = build(place + 1, end);
            return root;
        };
        return build(0, nodes);
    }
};
