from typing import Optional


# Adds column by column with a carry, as on paper. O(m + n) time, O(1) space besides the result.
class Solution:
    def addTwoNumbers(self, l1: Optional[ListNode], l2: Optional[ListNode]) -> Optional[ListNode]:
        before_head = tail = ListNode()
        carry = 0
        while l1 or l2 or carry:
            column = carry
            if l1:
                column += l1.val
                l1 = l1.next
            if l2:
                column += l2.val
                l2 = l2.next
            carry, digit = divmod(column, 10)
            tail.next = ListNode(digit)
            tail = tail.next
        return before_head.next
