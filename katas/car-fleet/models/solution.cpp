#include <bits/stdc++.h>
using namespace std;

// From the front backwards, a car leads a new fleet if it would arrive after the fleet ahead.
// O(n log n) time and O(n) space.
class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, double>> cars;
        for (size_t car = 0; car < position.size(); car++) {
            cars.emplace_back(position[car], double(target - position[car]) / speed[car]);
        }
        sort(cars.rbegin(), cars.rend());
        int fleets = 0;
        double fleetArrival = 0;
        for (auto [start, arrival] : cars) {
            if (arrival > fleetArrival) {
                fleets++;
                fleetArrival = arrival;
            }
        }
        return fleets;
    }
};
