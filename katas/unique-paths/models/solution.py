# The paths to a cell are those to the cell above plus those to the cell on its left.
# O(m · n) time and O(n) space.
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [1] * n
        for _ in range(m - 1):
            for column in range(1, n):
                paths[column] += paths[column - 1]
        return paths[-1]
