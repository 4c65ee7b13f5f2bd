#include <bits/stdc++.h>
using namespace std;

// A number below the limit leaves the limit's digits at some place, and is free after it. The free
// endings are counted by length, sticks and remainder. O(digits · sticks · divisor) time and space.
class Solution {
    static constexpr int STICKS[] = {6, 2, 5, 5, 4, 5, 6, 3, 7, 6};
    int divisor;
    vector<vector<vector<long long>>> known;

    // The ways to place these digits with these sticks, after a prefix with this remainder.
    long long endings(int digits, int sticks, int remainder) {
        if (sticks < 0) return 0;
        if (digits == 0) return sticks == 0 && remainder == 0;
        long long& count = known[digits][sticks][remainder];
        if (count < 0) count = withNextDigit(digits, sticks, remainder, 0, 10);
        return count;
    }

    long long withNextDigit(int digits, int sticks, int remainder, int from, int below) {
        long long count = 0;
        for (int digit = from; digit < below; digit++)
            count += endings(digits - 1, sticks - STICKS[digit], (remainder * 10 + digit) % divisor);
        return count;
    }

    long long countBelow(const string& limit, int sticks) {
        long long count = 0;
        int length = limit.size(), remainder = 0;
        for (int digits = 1; digits < length; digits++)
            count += withNextDigit(digits, sticks, 0, 1, 10);
        for (int place = 0; place < length; place++) {
            int digit = limit[place] - '0';
            count += withNextDigit(length - place, sticks, remainder, place == 0, digit);
            sticks -= STICKS[digit];
            remainder = (remainder * 10 + digit) % divisor;
        }
        return count;
    }

public:
    string countSigns(string low, string high, int sticks, int divisor) {
        this->divisor = divisor;
        known.assign(19, vector(sticks + 1, vector<long long>(divisor, -1)));
        return to_string(countBelow(to_string(stoll(high) + 1), sticks) - countBelow(low, sticks));
    }
};
