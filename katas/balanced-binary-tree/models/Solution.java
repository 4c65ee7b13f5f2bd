// One walk finds each subtree's height, and passes up a mark in its place once a node is out of
// balance. O(n) time, O(height) space.
class Solution {
    private static final int UNBALANCED = -1;

    public boolean isBalanced(TreeNode root) {
        return checkedHeight(root) != UNBALANCED;
    }

    private int checkedHeight(TreeNode node) {
        if (node == null) return 0;
        int left = checkedHeight(node.left);
        int right = checkedHeight(node.right);
        if (left == UNBALANCED || right == UNBALANCED) return UNBALANCED;
        return Math.abs(left - right) > 1 ? UNBALANCED : 1 + Math.max(left, right);
    }
}
