from typing import Optional


# Two trees are the same if both are empty, or if their roots, left subtrees and right subtrees
# are. O(n) time, O(height) space.
class Solution:
    def isSameTree(self, p: Optional[TreeNode], q: Optional[TreeNode]) -> bool:
        if p is None or q is None:
            return p is q
        return (
            p.val == q.val
            and self.isSameTree(p.left, q.left)
            and self.isSameTree(p.right, q.right)
        )
