# For each pair of standing balloons, tries each balloon between them as the last to burst.
# O(n³) time and O(n²) space.
class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        between = [[0] * len(row) for _ in row]
        for left in reversed(range(len(row))):
            from_left = between[left]
            for right in range(left + 2, len(row)):
                neighbours = row[left] * row[right]
                from_left[right] = max(
                    from_left[last] + between[last][right] + neighbours * row[last]
                    for last in range(left + 1, right)
                )
        return between[0][-1]
