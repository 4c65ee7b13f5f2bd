// The mirror image of a tree has the mirrored right subtree on its left, and the mirrored left
// subtree on its right. O(n) time, O(height) space.
class Solution {
    public TreeNode invertTree(TreeNode root) {
        if (root == null) return null;
        TreeNode left = root.left;
        root.left = invertTree(root.right);
        root.right = invertTree(left);
        return root;
    }
}
