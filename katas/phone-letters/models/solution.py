KEYS = {
    "2": "abc", "3": "def", "4": "ghi", "5": "jkl",
    "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz",
}


# Backtracking: tries each letter of the next digit. O(n 4^n) time.
class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        found = []

        def extend(spelled: str) -> None:
            if len(spelled) == len(digits):
                found.append(spelled)
                return
            for letter in KEYS[digits[len(spelled)]]:
                extend(spelled + letter)

        extend("")
        return found
