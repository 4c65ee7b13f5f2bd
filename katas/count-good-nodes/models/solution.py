from typing import Optional


# Carries the largest value on the path down with it, so each node takes one comparison.
# O(n) time, O(height) space.
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count_good(node: Optional[TreeNode], largest_above: int) -> int:
            if node is None:
                return 0
            largest = max(largest_above, node.val)
            below = count_good(node.left, largest) + count_good(node.right, largest)
            return below + 1 if node.val >= largest_above else below

        return count_good(root, root.val)
