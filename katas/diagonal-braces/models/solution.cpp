#include <bits/stdc++.h>
using namespace std;

// The numbers ⌊i√2⌋ and ⌊j√2⌋ + 2j together hit each positive integer once, so a sum of n terms
// follows from one of about 0.41 n. O(log n) steps, each on big integers.
class Solution {
    // A non-negative integer as decimal digits, the lowest first. Zero has none.
    using Big = vector<int>;

    static Big carried(Big number) {
        int carry = 0;
        for (int& digit : number) {
            int value = digit + carry;
            digit = (value % 10 + 10) % 10;
            carry = (value - digit) / 10;
        }
        for (; carry > 0; carry /= 10) number.push_back(carry % 10);
        while (!number.empty() && number.back() == 0) number.pop_back();
        return number;
    }

    static Big add(Big a, const Big& b, int sign = 1) {
        a.resize(max(a.size(), b.size()));
        for (size_t i = 0; i < b.size(); i++) a[i] += sign * b[i];
        return carried(a);
    }

    static Big subtract(const Big& a, const Big& b) { return add(a, b, -1); }

    static Big multiply(const Big& a, const Big& b) {
        Big product(a.size() + b.size());
        for (size_t i = 0; i < a.size(); i++)
            for (size_t j = 0; j < b.size(); j++) product[i + j] += a[i] * b[j];
        return carried(product);
    }

    static Big dropDigits(const Big& number, size_t count) {
        return Big(number.begin() + min(count, number.size()), number.end());
    }

    static Big parse(const string& text) {
        Big number(text.rbegin(), text.rend());
        for (int& digit : number) digit -= '0';
        return number;
    }

    // n√2 is over 1 / 3n from any integer, so this many decimals settle its floor.
    static constexpr size_t DECIMALS = 205;
    Big rootTwo{1};

    // Each new digit is the largest that keeps the square's leading digit at 1, so the square below 2.
    void findRootTwo() {
        for (size_t places = 1; places <= DECIMALS; places++) {
            rootTwo.insert(rootTwo.begin(), 9);
            while (multiply(rootTwo, rootTwo).back() > 1) rootTwo[0]--;
        }
    }

    // The sum of ⌊i√2⌋ for i from 1 to frames.
    Big flooredDiagonals(const Big& frames) {
        if (frames.empty()) return {};
        Big longest = dropDigits(multiply(frames, rootTwo), DECIMALS);
        Big skipped = subtract(longest, frames);
        // Multiplying by 5 and dropping a digit halves it.
        Big all = dropDigits(multiply(multiply(longest, add(longest, {1})), {5}), 1);
        return subtract(all, add(multiply(skipped, add(skipped, {1})), flooredDiagonals(skipped)));
    }

public:
    string timberNeeded(string smallest, string largest) {
        findRootTwo();
        Big before = subtract(parse(smallest), {1}), last = parse(largest);
        // No diagonal is whole, so rounding up adds 1 to each.
        Big total = subtract(add(flooredDiagonals(last), last), add(flooredDiagonals(before), before));
        string text;
        for (int digit : total) text += '0' + digit;
        return string(text.rbegin(), text.rend());
    }
};
