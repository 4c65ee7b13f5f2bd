# Climbs inland from each ocean, and keeps the cells that both climbs reach. O(mn) time and space.
class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def draining_to(shore_row: int, shore_column: int) -> set[tuple[int, int]]:
            drains = {(shore_row, column) for column in range(columns)}
            drains |= {(row, shore_column) for row in range(rows)}
            pending = list(drains)
            while pending:
                row, column = pending.pop()
                for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
                    r, c = row + down, column + right
                    is_new = 0 <= r < rows and 0 <= c < columns and (r, c) not in drains
                    if is_new and heights[r][c] >= heights[row][column]:
                        drains.add((r, c))
                        pending.append((r, c))
            return drains

        return [list(cell) for cell in draining_to(0, 0) & draining_to(rows - 1, columns - 1)]
