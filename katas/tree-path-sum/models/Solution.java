// Each node passes up its best descent, and is tried as the top of a path. O(n) time, O(depth) space.
// The result is a long for the bonus tier. Within the usual limits an int holds it.
class Solution {
    private long best;

    public long maxPathSum(TreeNode root) {
        best = root.val;
        gain(root);
        return best;
    }

    // The best sum going down from node, or 0 if it is better left out.
    private long gain(TreeNode node) {
        if (node == null) return 0;
        long left = gain(node.left);
        long right = gain(node.right);
        best = Math.max(best, left + node.val + right);
        return Math.max(0, node.val + Math.max(left, right));
    }
}
