# Backtracking over the sorted candidates, trying each value once at each step.
# Exponential time; O(n) extra space.
class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        rising = sorted(candidates)
        found = []
        chosen = []

        def extend(start: int, remaining: int) -> None:
            if remaining == 0:
                found.append(chosen.copy())
            for at in range(start, len(rising)):
                if rising[at] > remaining:
                    break
                if at > start and rising[at] == rising[at - 1]:
                    continue
                chosen.append(rising[at])
                extend(at + 1, remaining - rising[at])
                chosen.pop()

        extend(0, target)
        return found
