from collections import Counter


# A window can be made one run if all but k of its letters are equal. It grows when it can, and
# otherwise slides. O(n) time, and space for the alphabet.
class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = Counter()
        start = record_count = 0
        for end, letter in enumerate(s):
            counts[letter] += 1
            record_count = max(record_count, counts[letter])
            if end - start + 1 > record_count + k:
                counts[s[start]] -= 1
                start += 1
        return len(s) - start
