from typing import Optional


# Merges each half of the lists, then the two results. O(n log k) time, O(log k) space.
class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        def merge_range(start: int, end: int) -> Optional[ListNode]:
            if end - start == 1:
                return lists[start]
            middle = (start + end) // 2
            return self.merge_two(merge_range(start, middle), merge_range(middle, end))

        return merge_range(0, len(lists)) if lists else None

    def merge_two(
        self, first: Optional[ListNode], second: Optional[ListNode]
    ) -> Optional[ListNode]:
        before_head = tail = ListNode()
        while first and second:
            if first.val <= second.val:
                tail.next = first
                first = first.next
            else:
                tail.next = second
                second = second.next
            tail = tail.next
        tail.next = first or second
        return before_head.next
