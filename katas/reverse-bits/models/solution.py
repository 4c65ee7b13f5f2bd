# Reads the bits from the lowest up, and pushes each on to the low end of the result.
# 32 steps, and O(1) space.
class Solution:
    def reverseBits(self, n: int) -> int:
        mirrored = 0
        for bit in range(32):
            mirrored = (mirrored << 1) | ((n >> bit) & 1)
        return mirrored
