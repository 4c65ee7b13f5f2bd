# A stack holds the closing brackets that are still owed. O(n) time and space.
CLOSER_OF = {"(": ")", "[": "]", "{": "}"}


class Solution:
    def isValid(self, s: str) -> bool:
        owed = []
        for bracket in s:
            if bracket in CLOSER_OF:
                owed.append(CLOSER_OF[bracket])
            elif not owed or owed.pop() != bracket:
                return False
        return not owed
