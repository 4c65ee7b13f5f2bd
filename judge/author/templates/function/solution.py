# The largest and the smallest number are furthest apart. O(N) time.
def largest_gap(numbers: list[int]) -> int:
    return max(numbers) - min(numbers)
