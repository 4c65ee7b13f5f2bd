#include <bits/stdc++.h>
using namespace std;

// The dial j places from the end counts C(ticks − 1 + j, j) times. Each of these follows from the one
// before by a division, so the modulus's primes are kept apart as exponents. O(√m + n log m) time.
class Solution {
    // Euclid's algorithm: value * x = 1 + modulus * y, where y comes from the smaller problem.
    static long long inverse(long long value, long long modulus) {
        if (value == 1) return 1;
        return (1 + modulus * (value - inverse(modulus % value, value))) / value;
    }

public:
    int lastReading(vector<int>& dials, int modulus, int ticks) {
        // Each prime, and its power in the binomial, which is at most ticks - 1 + distance.
        vector<pair<int, long long>> factors;
        int rest = modulus;
        for (int prime = 2; prime * prime <= rest; prime++) {
            if (rest % prime == 0) factors.push_back({prime, 1});
            while (rest % prime == 0) rest /= prime;
        }
        if (rest > 1) factors.push_back({rest, 1});

        long long coprimePart = 1, reading = dials.back();
        for (int distance = 1; distance < ssize(dials); distance++) {
            int above = ticks - 1 + distance, below = distance;
            for (auto& [prime, power] : factors) {
                for (; above % prime == 0; above /= prime) power *= prime;
                for (; below % prime == 0; below /= prime) power /= prime;
            }
            coprimePart = coprimePart * above % modulus * inverse(below, modulus) % modulus;
            long long share = coprimePart * dials.rbegin()[distance] % modulus;
            for (auto [prime, power] : factors) share = share * power % modulus;
            reading = (reading + share) % modulus;
        }
        return reading;
    }
};
