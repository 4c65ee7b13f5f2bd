// Adds column by column with a carry, as on paper. O(m + n) time, O(1) space besides the result.
class Solution {
    public ListNode addTwoNumbers(ListNode l1, ListNode l2) {
        ListNode beforeHead = new ListNode();
        ListNode tail = beforeHead;
        int carry = 0;
        while (l1 != null || l2 != null || carry > 0) {
            int column = carry;
            if (l1 != null) {
                column += l1.val;
                l1 = l1.next;
            }
            if (l2 != null) {
                column += l2.val;
                l2 = l2.next;
            }
            carry = column / 10;
            tail.next = new ListNode(column % 10);
            tail = tail.next;
        }
        return beforeHead.next;
    }
}
