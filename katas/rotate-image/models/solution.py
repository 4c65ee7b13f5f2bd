# A quarter turn is two reflections: in the main diagonal, and then from left to right.
# O(n²) time, O(1) space.
class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        for row in range(len(matrix)):
            for column in range(row):
                matrix[row][column], matrix[column][row] = matrix[column][row], matrix[row][column]
        for cells in matrix:
            cells.reverse()
