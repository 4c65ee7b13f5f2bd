from heapq import heappop, heappush


# The pool round the start always spreads into the lowest cell on its shore. The highest cell that
# it takes before the end is the answer. O(n² log n) time, O(n²) space.
class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        side = len(grid)
        seen = {(0, 0)}
        shore = [(grid[0][0], 0, 0)]
        level = 0
        while True:
            height, row, column = heappop(shore)
            level = max(level, height)
            if row == column == side - 1:
                return level
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < side and 0 <= c < side and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(shore, (grid[r][c], r, c))
