#include <bits/stdc++.h>
using namespace std;

// A fast pointer reaches the end, or else catches a slow one in the cycle. O(n) time, O(1) space.
class Solution {
public:
    bool hasCycle(ListNode* head) {
        ListNode* slow = head;
        ListNode* fast = head;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
            if (slow == fast) return true;
        }
        return false;
    }
};
