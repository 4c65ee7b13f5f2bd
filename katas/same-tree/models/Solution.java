// Two trees are the same if both are empty, or if their roots, left subtrees and right subtrees
// are. O(n) time, O(height) space.
class Solution {
    public boolean isSameTree(TreeNode p, TreeNode q) {
        if (p == null || q == null) return p == q;
        return p.val == q.val && isSameTree(p.left, q.left) && isSameTree(p.right, q.right);
    }
}
