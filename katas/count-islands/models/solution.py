# Land that is still there is a new island: count it, and flood all of it.
# O(rows × columns) time and space.
class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def flood(start_row: int, start_column: int) -> None:
            reached = [(start_row, start_column)]
            while reached:
                row, column = reached.pop()
                if 0 <= row < rows and 0 <= column < columns and grid[row][column] == "1":
                    grid[row][column] = "0"
                    reached += (row - 1, column), (row + 1, column)
                    reached += (row, column - 1), (row, column + 1)

        islands = 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == "1":
                    islands += 1
                    flood(row, column)
        return islands
