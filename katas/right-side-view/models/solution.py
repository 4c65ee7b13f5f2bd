from typing import Optional


# A depth-first walk that goes right before left meets each level at its rightmost node.
# O(n) time, O(height) space.
class Solution:
    def rightSideView(self, root: Optional[TreeNode]) -> list[int]:
        view = []

        def visit(node: Optional[TreeNode], depth: int) -> None:
            if node is None:
                return
            if depth == len(view):
                view.append(node.val)
            visit(node.right, depth + 1)
            visit(node.left, depth + 1)

        visit(root, 0)
        return view
