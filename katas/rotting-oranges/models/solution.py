FRESH, ROTTEN = 1, 2


# A breadth-first search from all the rotten oranges, a layer a minute. O(mn) time and space.
class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        fresh = sum(line.count(FRESH) for line in grid)
        spreading = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == ROTTEN]
        minutes = 0
        while fresh and spreading:
            newly_rotten = []
            for row, column in spreading:
                for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
                    r, c = row + down, column + right
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == FRESH:
                        grid[r][c] = ROTTEN
                        newly_rotten.append((r, c))
            fresh -= len(newly_rotten)
            spreading = newly_rotten
            minutes += 1
        return -1 if fresh else minutes
