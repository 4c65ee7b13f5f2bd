# Take the smallest and the largest number in turn. O(N log N) time.
input()
numbers = [int(word) for word in input().split()]
rising = sorted(range(len(numbers)), key=lambda index: numbers[index])
order = [rising.pop(0 if turn % 2 == 0 else -1) for turn in range(len(numbers))]
print(*(index + 1 for index in order))
