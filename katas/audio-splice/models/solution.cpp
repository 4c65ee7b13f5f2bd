#include <bits/stdc++.h>
using namespace std;

// (a − b)² = a² + b² − 2ab. The squares are running sums, and the products at all offsets are one
// convolution, by the fast Fourier transform. O(n log n) time and O(n) space.
class Solution {
    using Signal = vector<complex<double>>;

    // roots[k] is the kth of a half turn of the roots of unity, for the whole signal.
    static void transform(Signal& values, const Signal& roots) {
        size_t half = values.size() / 2;
        if (half == 0) return;
        Signal even(half), odd(half);
        for (size_t k = 0; k < half; k++) even[k] = values[2 * k], odd[k] = values[2 * k + 1];
        transform(even, roots);
        transform(odd, roots);
        for (size_t k = 0, stride = roots.size() / half; k < half; k++) {
            complex<double> turned = odd[k] * roots[k * stride];
            values[k] = even[k] + turned;
            values[k + half] = even[k] - turned;
        }
    }

public:
    vector<long long> mismatches(vector<int>& track, vector<int>& clip) {
        // Terms past the end wrap round, but only onto offsets where the clip sticks out.
        size_t size = bit_ceil(track.size()), width = clip.size();
        Signal roots(size / 2), signal(size);
        for (size_t k = 0; k < size / 2; k++) roots[k] = polar(1.0, 2 * numbers::pi * k / size);
        // The imaginary part of (track + i * reversed clip)² is twice their product.
        for (size_t i = 0; i < track.size(); i++) signal[i].real(track[i]);
        for (size_t i = 0; i < width; i++) signal[i].imag(clip[width - 1 - i]);
        transform(signal, roots);
        for (auto& value : signal) value *= value;
        for (auto& root : roots) root = conj(root);
        transform(signal, roots);

        long long squares = inner_product(clip.begin(), clip.end(), clip.begin(), 0LL);
        vector<long long> totals;
        for (size_t end = 0; end < track.size(); end++) {
            squares += track[end] * track[end];
            if (end >= width) squares -= track[end - width] * track[end - width];
            if (end + 1 >= width) totals.push_back(squares - llround(signal[end].imag() / size));
        }
        return totals;
    }
};
