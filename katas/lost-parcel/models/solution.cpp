#include <bits/stdc++.h>
using namespace std;

// Each depot that the parcel can reach gives a linear equation for its expected trips. Bareiss's
// elimination solves them in integers. O(n³) operations and O(n²) space.
class Solution {
public:
    string expectedTrips(vector<vector<int>>& chutes) {
        vector<int> depots{0}, column(chutes.size());
        column[0] = 1;
        for (size_t i = 0; i < depots.size(); i++)
            for (int next : chutes[depots[i]])
                if (!column[next]) {
                    depots.push_back(next);
                    column[next] = depots.size();
                }
        // A row holds its constant, and then a coefficient for each depot.
        int n = depots.size();
        vector rows(n + 1, vector<__int128>(n + 1));
        for (int depot : depots) {
            auto& row = rows[column[depot]];
            row[0] = chutes[depot].size();
            row[column[depot]] = max<int>(chutes[depot].size(), 1);
            for (int next : chutes[depot]) row[column[next]]--;
        }
        __int128 previous = 1;
        for (int last = n; last > 0; last--) {
            __int128 pivot = rows[last][last];
            if (pivot == 0) return "infinite";
            for (int row = 1; row < last; row++)
                for (int i = 0; i < last; i++)
                    rows[row][i] = (rows[row][i] * pivot - rows[row][last] * rows[last][i]) / previous;
            previous = pivot;
        }
        long long numerator = rows[1][0], denominator = rows[1][1];
        long long common = gcd(numerator, denominator);
        return to_string(numerator / common) + "/" + to_string(denominator / common);
    }
};
