# Refuses the input by exiting with a reason.
import sys

lines = sys.stdin.read().rstrip().split("\n")
if len(lines) != 2:
    sys.exit("the input must have two lines")
n = int(lines[0])
numbers = [int(word) for word in lines[1].split()]
if not 1 <= n <= 1000:
    sys.exit(f"N must be from 1 to 1000, not {n}")
if len(numbers) != n:
    sys.exit(f"there must be {n} numbers, not {len(numbers)}")
if any(abs(number) > 1_000_000 for number in numbers):
    sys.exit("a number must be from -1000000 to 1000000")
