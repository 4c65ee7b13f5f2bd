// Only a subtree with as many nodes as subRoot can match it. Such subtrees never overlap, so
// comparing them all reads no node of root twice. O(n + m) time, O(height) space.
class Solution {
    private boolean found;

    public boolean isSubtree(TreeNode root, TreeNode subRoot) {
        found = false;
        countAndCompare(root, subRoot, sizeOf(subRoot));
        return found;
    }

    private int countAndCompare(TreeNode node, TreeNode subRoot, int wanted) {
        if (node == null) return 0;
        int size = 1 + countAndCompare(node.left, subRoot, wanted)
                + countAndCompare(node.right, subRoot, wanted);
        if (size == wanted && isSame(node, subRoot)) found = true;
        return size;
    }

    private int sizeOf(TreeNode node) {
        return node == null ? 0 : 1 + sizeOf(node.left) + sizeOf(node.right);
    }

    private boolean isSame(TreeNode one, TreeNode other) {
        if (one == null || other == null) return one == other;
        return one.val == other.val && isSame(one.left, other.left)
                && isSame(one.right, other.right);
    }
}
