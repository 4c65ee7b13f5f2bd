# Try every pair.
input()
numbers = [int(word) for word in input().split()]
print(max(first - second for first in numbers for second in numbers))
