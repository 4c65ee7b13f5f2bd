// Each node must lie strictly between two bounds that its ancestors set. O(n) time, O(depth) space.
class Solution {
    public boolean isValidBST(TreeNode root) {
        // The bounds are longs, since a node may hold any int.
        return fitsBetween(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private boolean fitsBetween(TreeNode node, long low, long high) {
        if (node == null) return true;
        return low < node.val && node.val < high
                && fitsBetween(node.left, low, node.val)
                && fitsBetween(node.right, node.val, high);
    }
}
