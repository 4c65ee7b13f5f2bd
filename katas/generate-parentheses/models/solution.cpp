#include <bits/stdc++.h>
using namespace std;

// Extends a prefix only in ways that can still end balanced. O(n) time for each string returned.
class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<string> balanced;
        string text(2 * n, ' ');
        extend(text, 0, 0, balanced);
        return balanced;
    }

private:
    void extend(string& text, int opened, int closed, vector<string>& balanced) {
        int pairs = text.size() / 2;
        if (closed == pairs) balanced.push_back(text);
        if (opened < pairs) {
            text[opened + closed] = '(';
            extend(text, opened + 1, closed, balanced);
        }
        if (closed < opened) {
            text[opened + closed] = ')';
            extend(text, opened, closed + 1, balanced);
        }
    }
};
