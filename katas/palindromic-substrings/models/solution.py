# Grows outwards from each character and each gap, counting every step. O(n²) time, O(1) space.
class Solution:
    def countSubstrings(self, s: str) -> int:
        length = len(s)

        def count_around(left: int, right: int) -> int:
            found = 0
            while left >= 0 and right < length and s[left] == s[right]:
                found += 1
                left -= 1
                right += 1
            return found

        return sum(
            count_around(centre, centre) + count_around(centre, centre + 1)
            for centre in range(length)
        )
