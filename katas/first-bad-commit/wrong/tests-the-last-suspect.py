# WA: The last suspect is tested too, which is one test more than is allowed.
earliest, latest = 1, int(input())
while earliest <= latest:
    middle = (earliest + latest) // 2
    print("?", middle, flush=True)
    if input() == "bad":
        latest = middle - 1
    else:
        earliest = middle + 1
print("!", earliest, flush=True)
