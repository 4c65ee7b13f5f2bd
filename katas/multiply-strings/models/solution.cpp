#include <bits/stdc++.h>
using namespace std;

// Long multiplication into one array: digits i and j, counted from the left, meet in place
// i + j + 1 of the product. O(m · n) time, O(m + n) space.
class Solution {
public:
    string multiply(string num1, string num2) {
        vector<int> product(num1.size() + num2.size());
        for (int i = num1.size() - 1; i >= 0; i--) {
            for (int j = num2.size() - 1; j >= 0; j--) {
                int sum = product[i + j + 1] + (num1[i] - '0') * (num2[j] - '0');
                product[i + j + 1] = sum % 10;
                product[i + j] += sum / 10;
            }
        }
        string digits;
        for (int digit : product) {
            if (digit != 0 || !digits.empty()) digits += '0' + digit;
        }
        return digits.empty() ? "0" : digits;
    }
};
