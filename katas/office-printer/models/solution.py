# Jobs finish in order of length. A job waits for the finished ones, for its full rounds, and for
# the jobs still ahead of it, which a Fenwick tree counts. O(n log n) time and O(n) space.
class Solution:
    def finishTimes(self, pages: list[int]) -> list[int]:
        jobs = waiting = len(pages)
        finished = [0] * jobs
        times = [0] * jobs
        finished_pages = 0
        for job in sorted(range(jobs), key=pages.__getitem__):
            ahead = node = job
            while node:
                ahead -= finished[node]
                node -= node & -node
            times[job] = finished_pages + waiting * (pages[job] - 1) + ahead + 1
            node = job + 1
            while node < jobs:
                finished[node] += 1
                node += node & -node
            finished_pages += pages[job]
            waiting -= 1
        return times
