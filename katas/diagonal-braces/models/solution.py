# The numbers ⌊i√2⌋ and ⌊j√2⌋ + 2j together hit each positive integer once, so a sum of n terms
# follows from one of about 0.41 n. O(log n) steps, each on big integers.
from math import isqrt


def floored_diagonals(frames):
    """The sum of ⌊i√2⌋ for i from 1 to frames."""
    if frames == 0:
        return 0
    longest = isqrt(2 * frames * frames)
    skipped = longest - frames
    return longest * (longest + 1) // 2 - skipped * (skipped + 1) - floored_diagonals(skipped)


class Solution:
    def timberNeeded(self, smallest: str, largest: str) -> str:
        before, last = int(smallest) - 1, int(largest)
        # No diagonal is whole, so rounding up adds 1 to each.
        return str(floored_diagonals(last) - floored_diagonals(before) + last - before)
