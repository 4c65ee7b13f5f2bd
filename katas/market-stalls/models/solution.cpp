#include <bits/stdc++.h>
using namespace std;

// Colour the grid as a chessboard. The money forgone is then a cut between the black stalls' source
// and the white stalls' sink, and Dinic's maximum flow finds the least. O(V² E) time, O(E) space.
class Solution {
    struct Pipe {
        int to, room;
    };
    vector<Pipe> pipes;  // pipe ^ 1 runs the other way
    vector<vector<int>> exits;
    vector<int> level, spent;
    int source, sink;

    void connect(int from, int to, int room) {
        exits[from].push_back(pipes.size());
        pipes.push_back({to, room});
        exits[to].push_back(pipes.size());
        pipes.push_back({from, 0});
    }

    bool levelsReachSink() {
        level = spent = vector<int>(exits.size());
        level[source] = 1;
        vector<int> reached{source};
        for (size_t i = 0; i < reached.size(); i++)
            for (int pipe : exits[reached[i]]) {
                auto [to, room] = pipes[pipe];
                if (!room || level[to]) continue;
                level[to] = level[reached[i]] + 1;
                reached.push_back(to);
            }
        return level[sink];
    }

    int push(int place, int most) {
        if (place == sink) return most;
        for (; spent[place] < ssize(exits[place]); spent[place]++) {
            int pipe = exits[place][spent[place]];
            auto [to, room] = pipes[pipe];
            if (!room || level[to] != level[place] + 1) continue;
            int sent = push(to, min(most, room));
            pipes[pipe].room -= sent;
            pipes[pipe ^ 1].room += sent;
            if (sent) return sent;
        }
        return 0;
    }

public:
    int bestTakings(vector<vector<int>>& rents, int refund) {
        int rows = rents.size(), columns = rents[0].size(), takings = 0;
        source = rows * columns, sink = source + 1;
        pipes.clear();
        exits.assign(sink + 1, {});
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < columns; j++) {
                int stall = i * columns + j;
                takings += rents[i][j];
                if ((i + j) % 2) {
                    connect(stall, sink, rents[i][j]);
                    continue;
                }
                connect(source, stall, rents[i][j]);
                if (i > 0) connect(stall, stall - columns, refund);
                if (j > 0) connect(stall, stall - 1, refund);
                if (j + 1 < columns) connect(stall, stall + 1, refund);
                if (i + 1 < rows) connect(stall, stall + columns, refund);
            }
        while (levelsReachSink())
            while (int sent = push(source, INT_MAX)) takings -= sent;
        return takings;
    }
};
