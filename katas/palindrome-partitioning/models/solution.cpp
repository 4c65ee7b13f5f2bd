#include <bits/stdc++.h>
using namespace std;

// Backtracking: tries each palindrome as the next piece. O(n 2^n) time, O(n) extra space.
class Solution {
public:
    vector<vector<string>> partition(string s) {
        vector<vector<string>> found;
        vector<string> pieces;
        function<void(size_t)> cutFrom = [&](size_t start) {
            if (start == s.size()) found.push_back(pieces);
            for (size_t end = start + 1; end <= s.size(); end++) {
                string piece = s.substr(start, end - start);
                if (!equal(piece.begin(), piece.end(), piece.rbegin())) continue;
                pieces.push_back(piece);
                cutFrom(end);
                pieces.pop_back();
            }
        };
        cutFrom(0);
        return found;
    }
};
