import java.util.ArrayList;
import java.util.List;

// A depth-first walk that goes right before left meets each level at its rightmost node.
// O(n) time, O(height) space.
class Solution {
    public List<Integer> rightSideView(TreeNode root) {
        List<Integer> view = new ArrayList<>();
        visit(root, 0, view);
        return view;
    }

    private void visit(TreeNode node, int depth, List<Integer> view) {
        if (node == null) return;
        if (depth == view.size()) view.add(node.val);
        visit(node.right, depth + 1, view);
        visit(node.left, depth + 1, view);
    }
}
