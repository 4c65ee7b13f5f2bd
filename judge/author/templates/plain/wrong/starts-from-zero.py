# WA: The search for the largest number starts from 0, but all of them may be negative.
input()
numbers = [int(word) for word in input().split()]
print(max(0, *numbers) - min(numbers))
