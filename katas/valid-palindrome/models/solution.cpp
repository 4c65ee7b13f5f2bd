#include <bits/stdc++.h>
using namespace std;

// Two pointers walk inwards, past whatever is no letter or digit. O(n) time, O(1) space.
class Solution {
public:
    bool isPalindrome(string s) {
        int left = 0, right = int(s.size()) - 1;
        while (left < right) {
            if (!isalnum(s[left])) left++;
            else if (!isalnum(s[right])) right--;
            else if (tolower(s[left++]) != tolower(s[right--])) return false;
        }
        return true;
    }
};
