// Carries the largest value on the path down with it, so each node takes one comparison.
// O(n) time, O(height) space.
class Solution {
    public int goodNodes(TreeNode root) {
        return countGood(root, Integer.MIN_VALUE);
    }

    private int countGood(TreeNode node, int largestAbove) {
        if (node == null) return 0;
        int largest = Math.max(largestAbove, node.val);
        int below = countGood(node.left, largest) + countGood(node.right, largest);
        return node.val >= largestAbove ? below + 1 : below;
    }
}
