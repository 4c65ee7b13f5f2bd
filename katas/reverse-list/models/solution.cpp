#include <bits/stdc++.h>
using namespace std;

// Move each node from the front of the list to the front of the reversed list. O(n) time, O(1) space.
class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* reversed = nullptr;
        while (head) {
            ListNode* rest = head->next;
            head->next = reversed;
            reversed = head;
            head = rest;
        }
        return reversed;
    }
};
