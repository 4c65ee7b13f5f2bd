#include <bits/stdc++.h>
using namespace std;

// A segment tree holds each stretch's net shift and how far it reaches each way. Mirroring a stretch
// negates these, and reaches its halves only when needed. O(n + q log n) time and O(n) space.
class Solution {
    struct Stretch {
        int shift = 1, leftReach = 0, rightReach = 1;
        bool owesMirror = false;

        void mirror() {
            shift = -shift;
            swap(leftReach, rightReach);
            owesMirror = !owesMirror;
        }
    };
    vector<Stretch> tree;

    void join(int node) {
        Stretch &early = tree[2 * node], &late = tree[2 * node + 1];
        tree[node] = {early.shift + late.shift, max(early.leftReach, late.leftReach - early.shift),
                      max(early.rightReach, late.rightReach + early.shift), false};
    }

    void build(int node, int from, int to, const string& moves) {
        if (from == to) {
            if (moves[from] == 'L') tree[node].mirror();
            return;
        }
        int middle = (from + to) / 2;
        build(2 * node, from, middle, moves);
        build(2 * node + 1, middle + 1, to, moves);
        join(node);
    }

    void edit(int node, int from, int to, int first, int last) {
        if (last < from || to < first) return;
        if (first <= from && to <= last) return tree[node].mirror();
        if (tree[node].owesMirror) {
            tree[2 * node].mirror();
            tree[2 * node + 1].mirror();
        }
        int middle = (from + to) / 2;
        edit(2 * node, from, middle, first, last);
        edit(2 * node + 1, middle + 1, to, first, last);
        join(node);
    }

public:
    vector<int> cellsVisited(string moves, vector<vector<int>>& edits) {
        int end = moves.size() - 1;
        tree.assign(4 * moves.size(), {});
        build(1, 0, end, moves);
        vector<int> counts;
        for (auto& range : edits) {
            edit(1, 0, end, range[0], range[1]);
            counts.push_back(tree[1].leftReach + tree[1].rightReach + 1);
        }
        return counts;
    }
};
