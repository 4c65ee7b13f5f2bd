# The dial j places from the end counts C(ticks − 1 + j, j) times. Each of these follows from the one
# before by a division, so the part made of the modulus's primes is kept exactly. O(n log m) time.
from math import gcd


class Solution:
    def lastReading(self, dials: list[int], modulus: int, ticks: int) -> int:
        def split(value):
            """The part of value that is made of the modulus's primes, and the rest."""
            rest = value
            while (common := gcd(rest, modulus)) > 1:
                rest //= common
            return value // rest, rest

        shared_part = coprime_part = 1
        reading = dials[-1]
        for distance in range(1, len(dials)):
            shared_above, above = split(ticks - 1 + distance)
            shared_below, below = split(distance)
            shared_part = shared_part * shared_above // shared_below
            coprime_part = coprime_part * above * pow(below, -1, modulus) % modulus
            reading += shared_part * coprime_part * dials[-1 - distance]
        return reading % modulus
