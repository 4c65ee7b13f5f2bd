# Backtracking that builds each combination in rising order, so only once.
# Exponential time; O(target) extra space.
class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        rising = sorted(candidates)
        found = []
        chosen = []

        def extend(start: int, remaining: int) -> None:
            if remaining == 0:
                found.append(chosen.copy())
            for at in range(start, len(rising)):
                if rising[at] > remaining:
                    break
                chosen.append(rising[at])
                extend(at, remaining - rising[at])
                chosen.pop()

        extend(0, target)
        return found
