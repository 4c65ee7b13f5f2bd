# The top row records which columns to clear, and one flag records its own fate. Each other row can
# be cleared as soon as it has been read. O(m · n) time, O(1) space.
class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        top = matrix[0]
        top_had_zero = 0 in top
        for row in range(1, len(matrix)):
            cells = matrix[row]
            if 0 in cells:
                for column, value in enumerate(cells):
                    if value == 0:
                        top[column] = 0
                    cells[column] = 0
        for column, mark in enumerate(top):
            if mark == 0:
                for cells in matrix:
                    cells[column] = 0
            if top_had_zero:
                top[column] = 0
