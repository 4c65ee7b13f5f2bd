// Merges each half of the lists, then the two results. O(n log k) time, O(log k) space.
class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        return lists.length == 0 ? null : mergeRange(lists, 0, lists.length);
    }

    private ListNode mergeRange(ListNode[] lists, int start, int end) {
        if (end - start == 1) return lists[start];
        int middle = (start + end) / 2;
        return mergeTwo(mergeRange(lists, start, middle), mergeRange(lists, middle, end));
    }

    private ListNode mergeTwo(ListNode first, ListNode second) {
        ListNode beforeHead = new ListNode();
        ListNode tail = beforeHead;
        while (first != null && second != null) {
            if (first.val <= second.val) {
                tail.next = first;
                first = first.next;
            } else {
                tail.next = second;
                second = second.next;
            }
            tail = tail.next;
        }
        tail.next = first != null ? first : second;
        return beforeHead.next;
    }
}
