from math import inf
from typing import Optional


# Each node must lie strictly between two bounds that its ancestors set. O(n) time, O(depth) space.
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def fits_between(node: Optional[TreeNode], low: float, high: float) -> bool:
            if node is None:
                return True
            return (
                low < node.val < high
                and fits_between(node.left, low, node.val)
                and fits_between(node.right, node.val, high)
            )

        return fits_between(root, -inf, inf)
