# Read row by row, the grid is one sorted list. Binary search runs over its positions.
# O(log(m · n)) time and O(1) space.
class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        columns = len(matrix[0])
        low, high = 0, len(matrix) * columns - 1
        while low <= high:
            middle = (low + high) // 2
            row, column = divmod(middle, columns)
            if matrix[row][column] == target:
                return True
            if matrix[row][column] < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
