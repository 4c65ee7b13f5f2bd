from collections import Counter, defaultdict


# A stored point in the same column fixes one side, and so two possible squares, whose other
# corners are looked up. add takes O(1) time, and count O(c) for c different points in the column.
class DetectSquares:
    def __init__(self) -> None:
        self.columns = defaultdict(Counter)  # For each x, the number of copies at each y.

    def add(self, point: list[int]) -> None:
        x, y = point
        self.columns[x][y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        squares = 0
        for other_y, copies in self.columns[x].items():
            side = abs(other_y - y)
            if side == 0:
                continue
            for column in self.columns[x - side], self.columns[x + side]:
                squares += copies * column[y] * column[other_y]
        return squares
