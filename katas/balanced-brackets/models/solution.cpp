#include <bits/stdc++.h>
using namespace std;

// A stack holds the closing brackets that are still owed. O(n) time and space.
class Solution {
public:
    bool isValid(string s) {
        stack<char> owed;
        for (char bracket : s) {
            if (bracket == '(') owed.push(')');
            else if (bracket == '[') owed.push(']');
            else if (bracket == '{') owed.push('}');
            else if (owed.empty() || owed.top() != bracket) return false;
            else owed.pop();
        }
        return owed.empty();
    }
};
