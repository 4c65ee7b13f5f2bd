// Cuts the list in the middle, reverses the back half and weaves it in. O(n) time, O(1) space.
class Solution {
    public void reorderList(ListNode head) {
        ListNode middle = head;
        ListNode fast = head;
        while (fast.next != null && fast.next.next != null) {
            middle = middle.next;
            fast = fast.next.next;
        }
        ListNode front = head;
        ListNode back = reverse(middle.next);
        middle.next = null;
        while (back != null) {
            ListNode restOfBack = back.next;
            back.next = front.next;
            front.next = back;
            front = back.next;
            back = restOfBack;
        }
    }

    private ListNode reverse(ListNode node) {
        ListNode reversed = null;
        while (node != null) {
            ListNode rest = node.next;
            node.next = reversed;
            reversed = node;
            node = rest;
        }
        return reversed;
    }
}
