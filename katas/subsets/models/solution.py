# Backtracking: extends a subset only with later numbers. O(n 2^n) time, O(n) extra space.
class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found = []
        chosen = []

        def extend(start: int) -> None:
            found.append(chosen.copy())
            for at in range(start, len(nums)):
                chosen.append(nums[at])
                extend(at + 1)
                chosen.pop()

        extend(0)
        return found
