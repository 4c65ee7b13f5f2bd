# The numbers must end in a cycle, and 1 is a cycle of its own. A fast runner catches a slow one
# there. O(log n) time, O(1) space.
class Solution:
    def isHappy(self, n: int) -> bool:
        slow, fast = n, squared_digits(n)
        while slow != fast:
            slow = squared_digits(slow)
            fast = squared_digits(squared_digits(fast))
        return slow == 1


def squared_digits(number: int) -> int:
    return sum(int(digit) ** 2 for digit in str(number))
