from collections import deque

GATE, EMPTY = 0, 2**31 - 1


# One breadth-first search from all the gates at once. O(mn) time and space.
class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, columns = len(rooms), len(rooms[0])
        queue = deque((r, c) for r in range(rows) for c in range(columns) if rooms[r][c] == GATE)
        while queue:
            row, column = queue.popleft()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and rooms[r][c] == EMPTY:
                    rooms[r][c] = rooms[row][column] + 1
                    queue.append((r, c))
