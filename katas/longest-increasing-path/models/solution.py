import sys

sys.setrecursionlimit(10**6)  # One path can cover the whole grid.


# A depth-first search that remembers the longest path from each cell. O(m · n) time and space.
class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        lengths = [[0] * columns for _ in range(rows)]

        def longest_from(row: int, column: int) -> int:
            if not lengths[row][column]:
                onward = 0
                for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
                    r, c = row + down, column + right
                    if 0 <= r < rows and 0 <= c < columns and matrix[r][c] > matrix[row][column]:
                        onward = max(onward, longest_from(r, c))
                lengths[row][column] = onward + 1
            return lengths[row][column]

        return max(longest_from(row, column) for row in range(rows) for column in range(columns))
