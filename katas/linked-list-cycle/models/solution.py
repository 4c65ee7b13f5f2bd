from typing import Optional


# A fast pointer reaches the end, or else catches a slow one in the cycle. O(n) time, O(1) space.
class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                return True
        return False
