# WA: Positions are counted from 0, and should be counted from 1.
input()
numbers = [int(word) for word in input().split()]
print(*range(len(numbers)))
