# Four edges enclose what is unread. Each side is read in turn, and its edge moves inwards.
# O(m · n) time, and O(1) space beside the result.
class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        spiral = []
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        while top <= bottom and left <= right:
            spiral.extend(matrix[top][column] for column in range(left, right + 1))
            top += 1
            spiral.extend(matrix[row][right] for row in range(top, bottom + 1))
            right -= 1
            if top > bottom or left > right:
                break
            spiral.extend(matrix[bottom][column] for column in range(right, left - 1, -1))
            bottom -= 1
            spiral.extend(matrix[row][left] for row in range(bottom, top - 1, -1))
            left += 1
        return spiral
