#include <bits/stdc++.h>
using namespace std;

// A reading ends in a code of one digit or of two: add up both kinds. O(n) time, O(1) space.
class Solution {
public:
    int numDecodings(string s) {
        // Unsigned, since a prefix may have more readings than an int holds even if s has few.
        unsigned waysBefore = 0, ways = 1;
        int previous = 0;
        for (char character : s) {
            int digit = character - '0';
            int lastTwo = 10 * previous + digit;
            unsigned endingInDigit = digit != 0 ? ways : 0;
            unsigned endingInPair = lastTwo >= 10 && lastTwo <= 26 ? waysBefore : 0;
            waysBefore = ways;
            ways = endingInDigit + endingInPair;
            previous = digit;
        }
        return ways;
    }
};
