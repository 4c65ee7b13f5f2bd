from typing import Optional


# Each node passes up its best descent, and is tried as the top of a path. O(n) time, O(depth) space.
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        best = root.val

        def gain(node: Optional[TreeNode]) -> int:
            """The best sum going down from node, or 0 if it is better left out."""
            nonlocal best
            if node is None:
                return 0
            left, right = gain(node.left), gain(node.right)
            best = max(best, left + node.val + right)
            return max(0, node.val + max(left, right))

        gain(root)
        return best
