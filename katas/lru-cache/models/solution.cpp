#include <bits/stdc++.h>
using namespace std;

// A doubly linked list keeps the entries in order of use, and a hash map finds a key's place in it.
// splice moves an entry without invalidating that place. O(1) time a call, O(capacity) space.
class LRUCache {
    struct Entry {
        int key, value;
    };

    size_t capacity;
    list<Entry> newestFirst;
    unordered_map<int, list<Entry>::iterator> placeOf;

public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        auto found = placeOf.find(key);
        if (found == placeOf.end()) return -1;
        newestFirst.splice(newestFirst.begin(), newestFirst, found->second);
        return found->second->value;
    }

    void put(int key, int value) {
        auto found = placeOf.find(key);
        if (found != placeOf.end()) newestFirst.erase(found->second);
        newestFirst.push_front({key, value});
        placeOf[key] = newestFirst.begin();
        if (placeOf.size() > capacity) {
            placeOf.erase(newestFirst.back().key);
            newestFirst.pop_back();
        }
    }
};
