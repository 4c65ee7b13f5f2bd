#include <bits/stdc++.h>
using namespace std;

// Moves the smaller of the two front nodes to the end of the result. O(m + n) time, O(1) space.
class Solution {
public:
    ListNode* mergeTwoLists(ListNode* list1, ListNode* list2) {
        ListNode beforeHead;
        ListNode* tail = &beforeHead;
        while (list1 && list2) {
            ListNode*& smaller = list1->val <= list2->val ? list1 : list2;
            tail->next = smaller;
            tail = smaller;
            smaller = smaller->next;
        }
        tail->next = list1 ? list1 : list2;
        return beforeHead.next;
    }
};
