from typing import Optional


# A tree is one level deeper than the deeper of its two subtrees. O(n) time, O(depth) space.
class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        if root is None:
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
