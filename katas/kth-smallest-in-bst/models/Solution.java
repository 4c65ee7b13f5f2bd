import java.util.ArrayDeque;
import java.util.Deque;

// An inorder walk meets the values in rising order, and with a stack of its own it can stop at the
// k-th. O(height + k) time, O(height) space.
class Solution {
    public int kthSmallest(TreeNode root, int k) {
        Deque<TreeNode> waiting = new ArrayDeque<>();
        TreeNode node = root;
        for (int rank = 1; ; rank++) {
            for (; node != null; node = node.left) waiting.push(node);
            TreeNode smallest = waiting.pop();
            if (rank == k) return smallest.val;
            node = smallest.right;
        }
    }
}
