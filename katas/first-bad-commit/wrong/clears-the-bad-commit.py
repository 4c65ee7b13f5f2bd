# WA: A commit that tests bad may be the first bad one, so it must stay among the suspects.
earliest, latest = 1, int(input())
while earliest < latest:
    middle = (earliest + latest) // 2
    print("?", middle, flush=True)
    if input() == "bad":
        latest = middle - 1
    else:
        earliest = middle + 1
print("!", earliest, flush=True)
