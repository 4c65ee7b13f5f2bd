#include <bits/stdc++.h>
using namespace std;

// Cuts the list in the middle, reverses the back half and weaves it in. O(n) time, O(1) space.
class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* middle = head;
        for (ListNode* fast = head; fast->next && fast->next->next; fast = fast->next->next) {
            middle = middle->next;
        }
        ListNode* front = head;
        ListNode* back = reverseList(middle->next);
        middle->next = nullptr;
        while (back) {
            ListNode* restOfBack = back->next;
            back->next = front->next;
            front->next = back;
            front = back->next;
            back = restOfBack;
        }
    }

private:
    ListNode* reverseList(ListNode* node) {
        ListNode* reversed = nullptr;
        while (node) {
            ListNode* rest = node->next;
            node->next = reversed;
            reversed = node;
            node = rest;
        }
        return reversed;
    }
};
