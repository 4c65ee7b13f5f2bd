HIDDEN = "#"


# Backtracking from each cell, hiding the cells of the current path.
# O(mn 3^L) time and O(L) space, for a word of L letters.
class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def spells(row: int, column: int, at: int) -> bool:
            if not (0 <= row < rows and 0 <= column < columns) or board[row][column] != word[at]:
                return False
            if at == len(word) - 1:
                return True
            board[row][column] = HIDDEN
            is_found = (
                spells(row - 1, column, at + 1)
                or spells(row + 1, column, at + 1)
                or spells(row, column - 1, at + 1)
                or spells(row, column + 1, at + 1)
            )
            board[row][column] = word[at]
            return is_found

        return any(spells(row, column, 0) for row in range(rows) for column in range(columns))
