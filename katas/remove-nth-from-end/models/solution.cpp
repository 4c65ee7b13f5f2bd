#include <bits/stdc++.h>
using namespace std;

// One pointer leads another by n nodes until it reaches the last. O(length) time, O(1) space.
class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        ListNode beforeHead(0, head);
        ListNode* leader = &beforeHead;
        ListNode* follower = &beforeHead;
        for (int lead = 0; lead < n; lead++) leader = leader->next;
        while (leader->next) {
            leader = leader->next;
            follower = follower->next;
        }
        // The caller owns the nodes, so the removed one is not deleted here.
        follower->next = follower->next->next;
        return beforeHead.next;
    }
};
