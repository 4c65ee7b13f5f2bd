# WA: The search for the largest number starts from 0, but all of them may be negative.
def largest_gap(numbers: list[int]) -> int:
    return max(0, *numbers) - min(numbers)
