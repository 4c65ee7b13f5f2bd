from typing import Optional


# Counts the nodes, then reverses each full group where it stands. O(n) time, O(1) space.
class Solution:
    def reverseKGroup(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        before_head = before_group = ListNode(0, head)
        for _ in range(length // k):
            # The group's first node ends up last, as each node after it moves to the front.
            group_tail = before_group.next
            for _ in range(k - 1):
                moved = group_tail.next
                group_tail.next = moved.next
                moved.next = before_group.next
                before_group.next = moved
            before_group = group_tail
        return before_head.next
