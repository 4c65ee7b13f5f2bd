# Gaps are independent games, and a move splits one in two. A position is lost when the XOR of its
# gaps' Grundy numbers is 0. O(p L (L + n)) time and O(p L) space, for p sizes and n gaps up to L.
from collections import Counter


class Solution:
    def winningMoves(self, gaps: list[int], parties: list[int]) -> int:
        grundy = []
        outcomes = []  # for each length of gap, how many moves leave each value
        for gap in range(max(gaps) + 1):
            values = Counter([
                grundy[left] ^ grundy[gap - party - left]
                for party in parties
                for left in range(gap - party + 1)
            ])
            missing = 0
            while missing in values:
                missing += 1
            grundy.append(missing)
            outcomes.append(values)
        whole = 0
        for gap in gaps:
            whole ^= grundy[gap]
        return sum(outcomes[gap][whole ^ grundy[gap]] for gap in gaps)
