from typing import Optional


# Preorder gives the root of each subtree in turn, and that root's place in inorder splits the rest
# into left and right. A map finds the place. O(n) time and space.
class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
        place_of = {value: place for place, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(start: int, end: int) -> Optional[TreeNode]:
            """The subtree that holds inorder[start:end]."""
            if start >= end:
                return None
            value = next(roots)
            place = place_of[value]
            return TreeNode(value, build(start, place), build(place + 1, end))

        return build(0, len(inorder))
