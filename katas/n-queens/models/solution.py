# Backtracking, a row at a time, with sets of the lines that are taken.
# O(n n!) time, O(n) extra space.
class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards = []
        queens = []
        columns, falling, rising = set(), set(), set()

        def place(row: int) -> None:
            if row == n:
                boards.append([("." * column + "Q").ljust(n, ".") for column in queens])
                return
            for column in range(n):
                if column in columns or row - column in falling or row + column in rising:
                    continue
                queens.append(column)
                columns.add(column)
                falling.add(row - column)
                rising.add(row + column)
                place(row + 1)
                queens.pop()
                columns.remove(column)
                falling.remove(row - column)
                rising.remove(row + column)

        place(0)
        return boards
