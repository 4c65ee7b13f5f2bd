# (a − b)² = a² + b² − 2ab. The squares are running sums, and the products at all offsets are one
# convolution. Written as the digits of two huge numbers, that is one multiplication, which the
# decimal module does by a number-theoretic transform. O(n log n) time and O(n) space.
from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
from itertools import accumulate

DIGITS = 12  # enough for any sum of products, so nothing carries


def packed(samples):
    return Decimal("".join([str(sample).zfill(DIGITS) for sample in samples]))


class Solution:
    def mismatches(self, track: list[int], clip: list[int]) -> list[int]:
        width = len(clip)
        product = Context(prec=MAX_PREC, Emax=MAX_EMAX).multiply(packed(track), packed(clip[::-1]))
        digits = str(product).zfill(DIGITS * (len(track) + width - 1))
        squares_before = list(accumulate((sample * sample for sample in track), initial=0))
        clip_squares = sum(sample * sample for sample in clip)
        return [
            squares_before[end] - squares_before[end - width] + clip_squares
            - 2 * int(digits[DIGITS * (end - 1):DIGITS * end])
            for end in range(width, len(track) + 1)
        ]
