# Bipartite matching of commands to hotkeys: a command is kept if an augmenting path starts at it.
# O(K² d + n d) time and O(K + n d) space, for K = 676 hotkeys and at most d = 28 a command.
from itertools import combinations


class Solution:
    def keptCommands(self, commands: list[str]) -> list[int]:
        options = [[a + b for a, b in combinations(name, 2)] for name in commands]
        owners = {}
        tried = set()

        def place(command):
            for hotkey in options[command]:
                if hotkey not in tried:
                    tried.add(hotkey)
                    if hotkey not in owners or place(owners[hotkey]):
                        owners[hotkey] = command
                        return True
            return False

        kept = []
        for command in range(len(commands)):
            # A search that fails changes nothing, so its dead ends are still dead.
            if place(command):
                kept.append(command)
                tried.clear()
        return kept
