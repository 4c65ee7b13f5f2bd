#include <bits/stdc++.h>
using namespace std;

// The pipe's ends give the outer leaks. The middle of two known leaks hears a new one, which splits
// the gap, or shows that the gap is empty. At most 4K listens, and O(K) space.
int listenAt(int position) {
    cout << "? " << position << endl;
    int distance;
    cin >> distance;
    return distance;
}

void findBetween(int left, int right, set<int>& leaks) {
    if (right - left < 2) return;
    for (int spot = (left + right) / 2; spot <= (left + right + 1) / 2; spot++) {
        int distance = listenAt(spot);
        if (distance == min(spot - left, right - spot)) continue;
        int leak = listenAt(spot - distance) == 0 ? spot - distance : spot + distance;
        leaks.insert(leak);
        findBetween(left, leak, leaks);
        findBetween(leak, right, leaks);
        return;
    }
}

int main() {
    int length, count;
    cin >> length >> count;
    int first = 1 + listenAt(1);
    int last = length - listenAt(length);
    set<int> leaks{first, last};
    findBetween(first, last, leaks);
    cout << "!";
    for (int leak : leaks) cout << " " << leak;
    cout << endl;
}
