from typing import Optional


# Breadth-first search: the children of one level, taken in order, are the next level.
# O(n) time, and O(width) space beside the result.
class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> list[list[int]]:
        levels = []
        level = [root] if root else []
        while level:
            levels.append([node.val for node in level])
            level = [child for node in level for child in (node.left, node.right) if child]
        return levels
