// Move each node from the front of the list to the front of the reversed list. O(n) time, O(1) space.
class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode reversed = null;
        while (head != null) {
            ListNode rest = head.next;
            head.next = reversed;
            reversed = head;
            head = rest;
        }
        return reversed;
    }
}
