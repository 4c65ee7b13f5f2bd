# Tell the slowest branch first. One pass times each subtree; a second hands each child the time of
# everything else, from maxima before and after it in that order. O(n log n) time and O(n) space.
from itertools import accumulate


class Solution:
    def spreadTimes(self, friendships: list[list[int]]) -> list[int]:
        people = len(friendships) + 1
        children = [[] for _ in range(people)]
        for a, b in friendships:
            children[a].append(b)
            children[b].append(a)
        order = [0]
        for person in order:
            for child in children[person]:
                children[child].remove(person)
                order.append(child)

        # The minutes that a person needs for their subtree, and their parent for all the rest.
        below, above, times = [0] * people, [0] * people, [0] * people
        for person in reversed(order):
            branches = sorted([below[child] for child in children[person]], reverse=True)
            below[person] = max([time + turn for turn, time in enumerate(branches, 1)], default=0)
        for person in order:
            turns = [(below[child], child) for child in children[person]]
            if person != 0:
                turns.append((above[person], -1))
            turns.sort(reverse=True)
            ends = [time + turn for turn, (time, _) in enumerate(turns, 1)]
            latest_before = list(accumulate(ends, max, initial=0))
            times[person] = latest_before.pop()
            latest_after = 0
            for _, child in reversed(turns):
                without_child = max(latest_before.pop(), latest_after - 1)
                if child >= 0:
                    above[child] = without_child
                latest_after = max(latest_after, ends.pop())
        return times
