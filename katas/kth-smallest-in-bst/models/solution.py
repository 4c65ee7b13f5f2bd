from typing import Optional


# An inorder walk meets the values in rising order, and with a stack of its own it can stop at the
# k-th. O(height + k) time, O(height) space.
class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        waiting = []
        node = root
        for _ in range(k):
            while node is not None:
                waiting.append(node)
                node = node.left
            smallest = waiting.pop()
            node = smallest.right
        return smallest.val
