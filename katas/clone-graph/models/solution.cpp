#include <bits/stdc++.h>
using namespace std;

// A breadth-first search, with a map from each node to its copy. O(V + E) time, O(V) extra space.
class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (!node) return nullptr;
        unordered_map<Node*, Node*> copies{{node, new Node(node->val)}};
        queue<Node*> pending;
        pending.push(node);
        while (!pending.empty()) {
            Node* original = pending.front();
            pending.pop();
            for (Node* neighbor : original->neighbors) {
                if (!copies.count(neighbor)) {
                    copies[neighbor] = new Node(neighbor->val);
                    pending.push(neighbor);
                }
                copies[original]->neighbors.push_back(copies[neighbor]);
            }
        }
        return copies[node];
    }
};
