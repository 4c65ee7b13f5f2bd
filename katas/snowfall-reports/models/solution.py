# Every rule bounds a difference of two running totals, like an edge in a shortest path problem.
# Bellman-Ford finds the greatest totals, or a negative cycle. O(n (n + m)) time, O(n + m) space.
class Solution:
    def mostSnow(self, days: int, cap: int, reports: list[list[int]]) -> int:
        limits = [[day, day, 0, cap] for day in range(days)] + reports
        # Each says that before[end] <= before[start] + gain. Sorted along their direction, a whole
        # run of them takes effect in one round.
        rules = sorted((first, last + 1, most) for first, last, _, most in limits)
        rules += sorted(((last + 1, first, -least) for first, last, least, _ in limits), reverse=True)
        before = [day * cap for day in range(days + 1)]
        for _ in range(days + 1):
            is_settled = True
            for start, end, gain in rules:
                if before[start] + gain < before[end]:
                    before[end] = before[start] + gain
                    is_settled = False
            if is_settled:
                return before[days]
            if before[0] < 0:
                break
        return -1
