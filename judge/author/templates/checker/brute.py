# Look, from the end, for a number that no other exceeds.
input()
numbers = [int(word) for word in input().split()]
print([at for at, number in enumerate(numbers, 1) if all(n <= number for n in numbers)][-1])
