#include <bits/stdc++.h>
using namespace std;

// Adds column by column with a carry, as on paper. O(m + n) time, O(1) space besides the result.
class Solution {
public:
    ListNode* addTwoNumbers(ListNode* l1, ListNode* l2) {
        ListNode beforeHead;
        ListNode* tail = &beforeHead;
        int carry = 0;
        while (l1 || l2 || carry > 0) {
            int column = (l1 ? l1->val : 0) + (l2 ? l2->val : 0) + carry;
            carry = column / 10;
            tail->next = new ListNode(column % 10);
            tail = tail->next;
            if (l1) l1 = l1->next;
            if (l2) l2 = l2->next;
        }
        return beforeHead.next;
    }
};
