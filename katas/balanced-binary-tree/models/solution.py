from typing import Optional

UNBALANCED = -1


# One walk finds each subtree's height, and passes up a mark in its place once a node is out of
# balance. O(n) time, O(height) space.
class Solution:
    def isBalanced(self, root: Optional[TreeNode]) -> bool:
        def checked_height(node: Optional[TreeNode]) -> int:
            if node is None:
                return 0
            left, right = checked_height(node.left), checked_height(node.right)
            if UNBALANCED in (left, right) or abs(left - right) > 1:
                return UNBALANCED
            return 1 + max(left, right)

        return checked_height(root) != UNBALANCED
