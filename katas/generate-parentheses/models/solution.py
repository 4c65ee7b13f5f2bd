# Extends a prefix only in ways that can still end balanced. O(n) time for each string returned.
class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        balanced = []

        def extend(prefix: str, opened: int, closed: int) -> None:
            if closed == n:
                balanced.append(prefix)
            if opened < n:
                extend(prefix + "(", opened + 1, closed)
            if closed < opened:
                extend(prefix + ")", opened, closed + 1)

        extend("", 0, 0)
        return balanced
