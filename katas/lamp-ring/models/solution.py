# A lamp in the photo depends on 2t + 1 starting lamps. Fix the first 2t, go round the ring keeping
# the latest 2t, and require them to be the first again. O(16^t n) time and O(4^t) space.
class Solution:
    def countStarts(self, rule: str, ticks: int, photo: str) -> int:
        states = 4**ticks
        steps = {"0": [], "1": [], "?": []}
        for window in range(2 * states):
            lamps = format(window, f"0{2 * ticks + 1}b")
            while len(lamps) > 1:
                lamps = "".join(rule[int(lamps[i:i + 3], 2)] for i in range(len(lamps) - 2))
            for seen in (lamps, "?"):
                steps[seen].append((window // 2, window % states))
        starts = 0
        for first in range(states):
            ways = [int(state == first) for state in range(states)]
            for seen in photo:
                following = [0] * states
                for before, after in steps[seen]:
                    following[after] += ways[before]
                ways = following
            starts += ways[first]
        return starts % 1_000_000_007
