from typing import Optional


# Only a subtree with as many nodes as subRoot can match it. Such subtrees never overlap, so
# comparing them all reads no node of root twice. O(n + m) time, O(height) space.
class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        wanted = size_of(subRoot)
        found = False

        def count_and_compare(node: Optional[TreeNode]) -> int:
            nonlocal found
            if node is None:
                return 0
            size = 1 + count_and_compare(node.left) + count_and_compare(node.right)
            if size == wanted and is_same(node, subRoot):
                found = True
            return size

        count_and_compare(root)
        return found


def size_of(node: Optional[TreeNode]) -> int:
    return 0 if node is None else 1 + size_of(node.left) + size_of(node.right)


def is_same(one: Optional[TreeNode], other: Optional[TreeNode]) -> bool:
    if one is None or other is None:
        return one is other
    if one.val != other.val:
        return False
    return is_same(one.left, other.left) and is_same(one.right, other.right)
