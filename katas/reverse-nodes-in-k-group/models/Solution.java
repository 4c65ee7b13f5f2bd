// Counts the nodes, then reverses each full group where it stands. O(n) time, O(1) space.
class Solution {
    public ListNode reverseKGroup(ListNode head, int k) {
        int remaining = 0;
        for (ListNode node = head; node != null; node = node.next) remaining++;
        ListNode beforeHead = new ListNode(0, head);
        ListNode beforeGroup = beforeHead;
        for (; remaining >= k; remaining -= k) {
            // The group's first node ends up last, as each node after it moves to the front.
            ListNode groupTail = beforeGroup.next;
            for (int placed = 1; placed < k; placed++) {
                ListNode moved = groupTail.next;
                groupTail.next = moved.next;
                moved.next = beforeGroup.next;
                beforeGroup.next = moved;
            }
            beforeGroup = groupTail;
        }
        return beforeHead.next;
    }
}
