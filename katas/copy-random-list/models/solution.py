from typing import Optional


# Makes all the new nodes, then links them through a map from old to new. O(n) time and space.
class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        copies = {}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next
        for original, copy in copies.items():
            copy.next = copies.get(original.next)
            copy.random = copies.get(original.random)
        return copies.get(head)
