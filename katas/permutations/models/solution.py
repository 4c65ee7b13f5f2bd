# Backtracking: fills each place with each number not yet used. O(n n!) time, O(n) extra space.
class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found = []
        arranged = []
        is_used = [False] * len(nums)

        def extend() -> None:
            if len(arranged) == len(nums):
                found.append(arranged.copy())
            for at, number in enumerate(nums):
                if is_used[at]:
                    continue
                is_used[at] = True
                arranged.append(number)
                extend()
                arranged.pop()
                is_used[at] = False

        extend()
        return found
