#include <bits/stdc++.h>
using namespace std;

// Each key's versions arrive in order of time, so binary search finds the one in force.
// O(1) time for set, O(log n) for get, and O(n) space.
class TimeMap {
public:
    void set(string key, string value, int timestamp) {
        histories[key].push_back({timestamp, std::move(value)});
    }

    string get(string key, int timestamp) {
        auto found = histories.find(key);
        if (found == histories.end()) return "";
        const vector<Version>& history = found->second;
        auto isEarlyEnough = [&](const Version& version) { return version.timestamp <= timestamp; };
        auto firstTooLate = partition_point(history.begin(), history.end(), isEarlyEnough);
        return firstTooLate == history.begin() ? "" : prev(firstTooLate)->value;
    }

private:
    struct Version {
        int timestamp;
        string value;
    };
    unordered_map<string, vector<Version>> histories;
};
