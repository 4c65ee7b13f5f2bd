# WA: A binary search for each leak takes up to 30 listens, and there are only 4 for each.
def listen(position):
    print("?", position, flush=True)
    return int(input())


length, count = map(int, input().split())
leaks = [1 + listen(1)]
while len(leaks) < count:
    # The first position that is nearer to the next leak than to this one.
    low, high = leaks[-1] + 1, length
    while low < high:
        middle = (low + high) // 2
        if listen(middle) < middle - leaks[-1]:
            high = middle
        else:
            low = middle + 1
    leaks.append(low + listen(low))
print("!", *leaks, flush=True)
