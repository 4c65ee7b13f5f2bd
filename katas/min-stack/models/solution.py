# Beside each value stands the minimum of the stack up to it. O(1) time a call, O(n) space.
class MinStack:
    def __init__(self):
        self.entries = []  # (value, minimum up to it)

    def push(self, val: int) -> None:
        minimum = min(val, self.getMin()) if self.entries else val
        self.entries.append((val, minimum))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]
