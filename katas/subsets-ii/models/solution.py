# Backtracking over the sorted numbers, trying each value once at each step.
# O(n) time for each subset, O(n) extra space.
class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        rising = sorted(nums)
        found = []
        chosen = []

        def extend(start: int) -> None:
            found.append(chosen.copy())
            for at in range(start, len(rising)):
                if at > start and rising[at] == rising[at - 1]:
                    continue
                chosen.append(rising[at])
                extend(at + 1)
                chosen.pop()

        extend(0)
        return found
