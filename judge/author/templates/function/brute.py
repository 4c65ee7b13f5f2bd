# Try every pair.
def solution(numbers: list[int]) -> int:
    return max(first - second for first in numbers for second in numbers)
