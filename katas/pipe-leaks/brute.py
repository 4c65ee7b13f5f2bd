# Listens at every position, which the budget allows when L is at most 4K.
length, _ = map(int, input().split())
leaks = []
for position in range(1, length + 1):
    print("?", position, flush=True)
    if int(input()) == 0:
        leaks.append(position)
print("!", *leaks, flush=True)
