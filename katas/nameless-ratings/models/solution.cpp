#include <bits/stdc++.h>
using namespace std;

// Burnside's lemma over the orders of the rows, grouped by their cycle lengths. Tables with blank
// lines go by inclusion and exclusion. O(p(critics) · films · (critics + films)) operations, where
// p counts partitions.
class Solution {
    static constexpr long long MODULUS = 1'000'000'007;
    long long marks;
    vector<long long> inverse;
    vector<int> cycles;

    static long long power(long long base, long long exponent) {
        long long product = 1;
        for (; exponent > 0; exponent /= 2, base = base * base % MODULUS)
            if (exponent % 2) product = product * base % MODULUS;
        return product;
    }

    // The multisets of columns that an order of the rows with these cycles keeps.
    long long keptTables(int films) {
        vector<long long> fillings(films + 1), kept(films + 1);
        kept[0] = 1;
        for (int width = 1; width <= films; width++) {
            int orbits = 0;
            for (int length : cycles) orbits += gcd(length, width);
            fillings[width] = power(marks, orbits);
            for (int k = 1; k <= width; k++) kept[width] += fillings[k] * kept[width - k] % MODULUS;
            kept[width] = kept[width] % MODULUS * inverse[width] % MODULUS;
        }
        return kept[films];
    }

    // Averages keptTables over the ways to put the remaining rows into cycles, longest first.
    long long tables(int rows, int films) {
        if (rows == 0) return keptTables(films);
        long long total = 0;
        for (int length = cycles.empty() ? rows : min(rows, cycles.back()); length > 0; length--) {
            cycles.push_back(length);
            int repeats = count(cycles.begin(), cycles.end(), length);
            total += tables(rows - length, films) * inverse[length * repeats] % MODULUS;
            cycles.pop_back();
        }
        return total % MODULUS;
    }

public:
    int countTables(int critics, int films, int stars) {
        marks = stars + 1;
        inverse.clear();
        for (int i = 0; i <= max(critics, films); i++) inverse.push_back(power(i, MODULUS - 2));
        long long total = tables(critics, films) - tables(critics - 1, films) -
                          tables(critics, films - 1) + tables(critics - 1, films - 1);
        return (total % MODULUS + MODULUS) % MODULUS;
    }
};
