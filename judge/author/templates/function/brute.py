# Try every pair.
def largest_gap(numbers: list[int]) -> int:
    return max(first - second for first in numbers for second in numbers)
