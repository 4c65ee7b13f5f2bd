#include <bits/stdc++.h>
using namespace std;

// A stack holds the operands, and each operator replaces the top two. O(n) time and space.
class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        vector<int> operands;
        for (const string& token : tokens) {
            if (isdigit(token.back())) {
                operands.push_back(stoi(token));
                continue;
            }
            int right = operands.back();
            operands.pop_back();
            int& left = operands.back();
            switch (token[0]) {
                case '+': left += right; break;
                case '-': left -= right; break;
                case '*': left *= right; break;
                case '/': left /= right; break;
            }
        }
        return operands.back();
    }
};
