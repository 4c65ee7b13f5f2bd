#include <bits/stdc++.h>
using namespace std;

// Meet in the middle: list in order the differences that each half of the weights can make, and
// pair them with two pointers. O(3^(n/2)) time and space.
class Solution {
    // The weights on the right less those on the left, and how many are used.
    using Placing = pair<long long, int>;

    static vector<Placing> sortedPlacings(span<long long> weights) {
        vector<Placing> placings{{0, 0}};
        for (long long weight : weights) {
            vector<Placing> without = placings;
            for (int side : {-1, 1}) {
                for (auto [difference, used] : without)
                    placings.push_back({difference + side * weight, used + 1});
                inplace_merge(placings.begin(), placings.end() - without.size(), placings.end());
            }
        }
        return placings;
    }

public:
    int fewestWeights(vector<long long>& weights, long long load) {
        size_t half = weights.size() / 2;
        auto early = sortedPlacings(span(weights).first(half));
        auto late = sortedPlacings(span(weights).subspan(half));
        int fewest = INT_MAX;
        auto partner = late.begin();
        for (auto [difference, used] : early | views::reverse) {
            while (partner != late.end() && partner->first < load - difference) partner++;
            if (partner != late.end() && partner->first == load - difference)
                fewest = min(fewest, used + partner->second);
        }
        return fewest == INT_MAX ? -1 : fewest;
    }
};
