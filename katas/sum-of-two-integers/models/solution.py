# XOR adds without carrying, and AND finds the carries, which are added in the same way.
# At most 32 rounds, and O(1) space.
class Solution:
    def getSum(self, a: int, b: int) -> int:
        # Python's integers have no top bit for a carry to fall off, so keep 32 bits by hand.
        mask = 0xFFFFFFFF
        total, carries = a & mask, b & mask
        while carries:
            total, carries = total ^ carries, ((total & carries) << 1) & mask
        is_negative = total >> 31
        return total | ~mask if is_negative else total
