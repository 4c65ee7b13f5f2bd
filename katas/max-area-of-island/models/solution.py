# Flood-fills each island once, sinking its cells as they are counted. O(mn) time and space.
class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(row: int, column: int) -> int:
            area = 0
            pending = [(row, column)]
            while pending:
                r, c = pending.pop()
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 1:
                    grid[r][c] = 0
                    area += 1
                    pending += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
            return area

        return max(sink(row, column) for row in range(rows) for column in range(columns))
