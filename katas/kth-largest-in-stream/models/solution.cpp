#include <bits/stdc++.h>
using namespace std;

// A min-heap holds the k largest numbers, so its top is the answer.
// O(log k) time for each number, O(k) space.
class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : k(k) {
        for (int val : nums) add(val);
    }

    int add(int val) {
        largest.push(val);
        if (largest.size() > k) largest.pop();
        return largest.top();
    }

private:
    size_t k;
    priority_queue<int, vector<int>, greater<int>> largest;
};
