from typing import Optional


# The mirror image of a tree has the mirrored right subtree on its left, and the mirrored left
# subtree on its right. O(n) time, O(height) space.
class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if root is not None:
            root.left, root.right = self.invertTree(root.right), self.invertTree(root.left)
        return root
