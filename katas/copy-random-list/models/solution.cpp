#include <bits/stdc++.h>
using namespace std;

// Makes all the new nodes, then links them through a map from old to new. O(n) time and space.
class Solution {
public:
    Node* copyRandomList(Node* head) {
        unordered_map<Node*, Node*> copies{{nullptr, nullptr}};
        for (Node* node = head; node; node = node->next) copies[node] = new Node(node->val);
        for (Node* node = head; node; node = node->next) {
            Node* copy = copies[node];
            copy->next = copies[node->next];
            copy->random = copies[node->random];
        }
        return copies[head];
    }
};
