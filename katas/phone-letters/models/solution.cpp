#include <bits/stdc++.h>
using namespace std;

// Backtracking: tries each letter of the next digit. O(n 4^n) time.
class Solution {
public:
    vector<string> letterCombinations(string digits) {
        vector<string> found;
        extend(digits, "", found);
        return found;
    }

private:
    static constexpr string_view KEYS[] = {
        "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz",
    };

    void extend(const string& digits, const string& spelled, vector<string>& found) {
        if (spelled.size() == digits.size()) {
            found.push_back(spelled);
            return;
        }
        for (char letter : KEYS[digits[spelled.size()] - '0']) {
            extend(digits, spelled + letter, found);
        }
    }
};
