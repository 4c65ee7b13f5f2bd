#include <bits/stdc++.h>
using namespace std;

// Bipartite matching of commands to hotkeys: a command is kept if an augmenting path starts at it.
// O(K² d + n d) time and O(K + n d) space, for K = 676 hotkeys and at most d = 28 a command.
class Solution {
    static constexpr int HOTKEYS = 26 * 26;
    vector<vector<int>> options;
    vector<int> owners;
    bitset<HOTKEYS> tried;

    bool place(int command) {
        for (int hotkey : options[command]) {
            if (tried[hotkey]) continue;
            tried[hotkey] = true;
            if (owners[hotkey] >= 0 && !place(owners[hotkey])) continue;
            owners[hotkey] = command;
            return true;
        }
        return false;
    }

public:
    vector<int> keptCommands(vector<string>& commands) {
        options.assign(commands.size(), {});
        owners.assign(HOTKEYS, -1);
        tried.reset();
        vector<int> kept;
        for (int command = 0; command < ssize(commands); command++) {
            const string& name = commands[command];
            for (size_t i = 0; i < name.size(); i++)
                for (size_t j = i + 1; j < name.size(); j++)
                    options[command].push_back((name[i] - 'a') * 26 + name[j] - 'a');
            // A search that fails changes nothing, so its dead ends are still dead.
            if (!place(command)) continue;
            kept.push_back(command);
            tried.reset();
        }
        return kept;
    }
};
