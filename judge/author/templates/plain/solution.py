# The largest and the smallest number are furthest apart. O(N) time.
input()
numbers = [int(word) for word in input().split()]
print(max(numbers) - min(numbers))
