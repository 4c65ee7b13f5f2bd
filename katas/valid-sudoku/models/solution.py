from collections import defaultdict


# One pass, with a set of digits for each row, column and box. O(n²) time and space for a side of
# n, which is 9.
class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows, columns, boxes = defaultdict(set), defaultdict(set), defaultdict(set)
        for row, cells in enumerate(board):
            for column, digit in enumerate(cells):
                if digit == ".":
                    continue
                for seen in rows[row], columns[column], boxes[row // 3, column // 3]:
                    if digit in seen:
                        return False
                    seen.add(digit)
        return True
