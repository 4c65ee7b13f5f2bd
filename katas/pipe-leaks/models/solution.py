# The pipe's ends give the outer leaks. The middle of two known leaks hears a new one, which splits
# the gap, or shows that the gap is empty. At most 4K listens, and O(K) space.
def listen(position):
    print("?", position, flush=True)
    return int(input())


def leaks_between(left, right):
    if right - left < 2:
        return []
    for spot in range((left + right) // 2, (left + right + 1) // 2 + 1):
        distance = listen(spot)
        if distance < min(spot - left, right - spot):
            leak = spot - distance if listen(spot - distance) == 0 else spot + distance
            return leaks_between(left, leak) + [leak] + leaks_between(leak, right)
    return []


length, _ = map(int, input().split())
first, last = 1 + listen(1), length - listen(length)
print("!", *sorted({first, last, *leaks_between(first, last)}), flush=True)
