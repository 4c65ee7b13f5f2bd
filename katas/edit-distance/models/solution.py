# The distance between two prefixes follows from three pairs of shorter ones.
# Only the row above is kept: O(n × m) time, O(m) space.
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        # edits[length] turns the letters read so far into the first `length` letters of word2.
        edits = list(range(len(word2) + 1))
        for letter in word1:
            above = edits
            edits = [above[0] + 1]
            for at, wanted in enumerate(word2):
                if letter == wanted:
                    edits.append(above[at])
                else:  # Replace, remove or insert.
                    edits.append(1 + min(above[at], above[at + 1], edits[at]))
        return edits[-1]
