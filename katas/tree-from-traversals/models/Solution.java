import java.util.HashMap;
import java.util.Map;

// Preorder gives the root of each subtree in turn, and that root's place in inorder splits the rest
// into left and right. A map finds the place. O(n) time and space.
class Solution {
    private final Map<Integer, Integer> placeOf = new HashMap<>();
    private int nextRoot;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int place = 0; place < inorder.length; place++) placeOf.put(inorder[place], place);
        nextRoot = 0;
        return build(preorder, 0, inorder.length);
    }

    /** The subtree that holds inorder[start] up to, but not including, inorder[end]. */
    private TreeNode build(int[] preorder, int start, int end) {
        if (start >= end) return null;
        TreeNode root = new TreeNode(preorder[nextRoot++]);
        int place = placeOf.get(root.val);
        root.left = build(preorder, start, place);
        root.right = build(preorder, place + 1, end);
        return root;
    }
}
