# Meet in the middle: list the differences that each half of the weights can make, and look up what
# each difference of one half needs from the other. O(3^(n/2)) time and space.
def differences_by_count(weights):
    """For each number of weights used, the totals on the right less those on the left."""
    levels = [[0]]
    for weight in weights:
        levels.append([])
        for used in range(len(levels) - 1, 0, -1):
            levels[used] += [difference + weight for difference in levels[used - 1]]
            levels[used] += [difference - weight for difference in levels[used - 1]]
    return list(enumerate(levels))


class Solution:
    def fewestWeights(self, weights: list[int], load: int) -> int:
        half = len(weights) // 2
        fewest_for = {}
        for used, differences in reversed(differences_by_count(weights[:half])):
            fewest_for.update(dict.fromkeys(differences, used))
        return min(
            (
                used + fewest_for[load - difference]
                for used, differences in differences_by_count(weights[half:])
                for difference in differences
                if load - difference in fewest_for
            ),
            default=-1,
        )
