# The possible numbers of open brackets always form a range, so its two ends stand for every
# choice of the stars. O(n) time, O(1) space.
class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest_open = most_open = 0
        for symbol in s:
            fewest_open += 1 if symbol == "(" else -1
            most_open += -1 if symbol == ")" else 1
            if most_open < 0:
                return False
            fewest_open = max(fewest_open, 0)
        return fewest_open == 0
