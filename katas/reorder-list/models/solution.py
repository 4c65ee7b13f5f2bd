from typing import Optional


# Cuts the list in the middle, reverses the back half and weaves it in. O(n) time, O(1) space.
class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        middle = fast = head
        while fast.next and fast.next.next:
            middle, fast = middle.next, fast.next.next
        front, back = head, self.reverse(middle.next)
        middle.next = None
        while back:
            rest_of_front, rest_of_back = front.next, back.next
            front.next, back.next = back, rest_of_front
            front, back = rest_of_front, rest_of_back

    def reverse(self, node: Optional[ListNode]) -> Optional[ListNode]:
        previous = None
        while node:
            rest = node.next
            node.next = previous
            previous, node = node, rest
        return previous
