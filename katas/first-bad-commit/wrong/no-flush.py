# TLE: The question is never flushed, so the judge never sees it.
import sys

earliest, latest = 1, int(sys.stdin.readline())
while earliest < latest:
    middle = (earliest + latest) // 2
    print("?", middle)
    if sys.stdin.readline().strip() == "bad":
        latest = middle
    else:
        earliest = middle + 1
print("!", earliest)
