import heapq


# A max-heap hands out the two heaviest stones. O(n log n) time, O(n) space.
class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        # heapq gives the smallest first, so the weights are negated.
        pile = [-stone for stone in stones]
        heapq.heapify(pile)
        while len(pile) > 1:
            heaviest, second = -heapq.heappop(pile), -heapq.heappop(pile)
            if heaviest > second:
                heapq.heappush(pile, -(heaviest - second))
        return -pile[0] if pile else 0
