# A piece must reach the last occurrence of every letter in it, and is cut as soon as it does.
# O(n) time, and O(1) space for the 26 letters.
class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last_at = {letter: at for at, letter in enumerate(s)}
        lengths = []
        start = end = 0
        for at, letter in enumerate(s):
            end = max(end, last_at[letter])
            if at == end:
                lengths.append(end - start + 1)
                start = end + 1
        return lengths
