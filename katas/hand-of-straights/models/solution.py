from collections import Counter


# The lowest card that is left can only begin a run, so that run is forced.
# O(n log n) time, O(n) space.
class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        unused = Counter(hand)
        for first in sorted(hand):
            if unused[first] == 0:
                continue
            for card in range(first, first + groupSize):
                if unused[card] == 0:
                    return False
                unused[card] -= 1
        return True
