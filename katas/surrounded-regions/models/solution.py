# Marks the regions that touch the border as safe, then captures the rest. O(mn) time and space.
class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        pending = [(row, column) for row in range(rows) for column in (0, columns - 1)]
        pending += [(row, column) for row in (0, rows - 1) for column in range(columns)]
        while pending:
            r, c = pending.pop()
            if 0 <= r < rows and 0 <= c < columns and board[r][c] == "O":
                board[r][c] = "S"
                pending += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        for cells in board:
            cells[:] = ["O" if cell == "S" else "X" for cell in cells]
