from typing import Optional


# Move each node from the front of the list to the front of the reversed list. O(n) time, O(1) space.
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        reversed_head = None
        while head:
            rest = head.next
            head.next = reversed_head
            reversed_head = head
            head = rest
        return reversed_head
