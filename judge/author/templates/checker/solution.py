# Find the largest number, and then its first position. O(N) time.
input()
numbers = [int(word) for word in input().split()]
print(numbers.index(max(numbers)) + 1)
