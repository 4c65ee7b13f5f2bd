from typing import Optional


# One pointer leads another by n nodes until it reaches the last. O(length) time, O(1) space.
class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        before_head = leader = follower = ListNode(0, head)
        for _ in range(n):
            leader = leader.next
        while leader.next:
            leader, follower = leader.next, follower.next
        follower.next = follower.next.next
        return before_head.next
