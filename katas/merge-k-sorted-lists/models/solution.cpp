#include <bits/stdc++.h>
using namespace std;

// Merges each half of the lists, then the two results. O(n log k) time, O(log k) space.
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        return lists.empty() ? nullptr : mergeRange(lists, 0, lists.size());
    }

private:
    ListNode* mergeRange(const vector<ListNode*>& lists, int start, int end) {
        if (end - start == 1) return lists[start];
        int middle = (start + end) / 2;
        return mergeTwo(mergeRange(lists, start, middle), mergeRange(lists, middle, end));
    }

    ListNode* mergeTwo(ListNode* first, ListNode* second) {
        ListNode beforeHead;
        ListNode* tail = &beforeHead;
        while (first && second) {
            ListNode*& smaller = first->val <= second->val ? first : second;
            tail->next = smaller;
            tail = smaller;
            smaller = smaller->next;
        }
        tail->next = first ? first : second;
        return beforeHead.next;
    }
};
