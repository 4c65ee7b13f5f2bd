# A triplet that exceeds the target anywhere can never be used, and any other does no harm, so
# merge all the others. O(n) time, O(1) space.
class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        merged = [0, 0, 0]
        for triplet in triplets:
            if all(number <= wanted for number, wanted in zip(triplet, target)):
                merged = list(map(max, merged, triplet))
        return merged == target
