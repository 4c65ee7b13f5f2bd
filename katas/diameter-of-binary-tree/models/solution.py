from typing import Optional


# The longest path that turns at a node is as long as the heights of its two subtrees together, so
# one walk that finds the heights finds the diameter too. O(n) time, O(height) space.
class Solution:
    def diameterOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        diameter = 0

        def height(node: Optional[TreeNode]) -> int:
            nonlocal diameter
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            diameter = max(diameter, left + right)
            return 1 + max(left, right)

        height(root)
        return diameter
