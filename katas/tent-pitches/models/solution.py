# Each puddle rules out a rectangle of places. A line sweeps over those, while a segment tree keeps
# how much of it is blocked. O(n log n) time and O(n) space.
class Solution:
    def countPitches(self, field: list[int], tent: list[int], puddles: list[list[int]]) -> int:
        columns, rows = field[0] - tent[0] + 1, field[1] - tent[1] + 1
        sides = []
        for x1, y1, x2, y2 in puddles:
            bottom, top = max(y1 - tent[1] + 1, 0), min(y2, rows)
            sides.append((max(x1 - tent[0] + 1, 0), bottom, top, 1))
            sides.append((min(x2, columns), bottom, top, -1))
        cuts = sorted({y for side in sides for y in side[1:3]})
        # The tree is walked from the leaves up, between two spare leaves that enclose the side.
        leaves = 1 << len(cuts).bit_length()
        leaf_above = {y: leaf for leaf, y in enumerate(cuts, leaves + 1)}
        height = [0] * (2 * leaves)
        for bottom, top in zip(cuts, cuts[1:]):
            height[leaf_above[bottom]] = top - bottom
        for node in range(leaves - 1, 0, -1):
            height[node] = height[2 * node] + height[2 * node + 1]
        covers = [0] * (2 * leaves)
        blocked = [0] * (4 * leaves)

        def update(node):
            if covers[node]:
                blocked[node] = height[node]
            else:
                blocked[node] = blocked[2 * node] + blocked[2 * node + 1]

        pitches, swept = columns * rows, 0
        for x, bottom, top, change in sorted(sides):
            pitches -= (x - swept) * blocked[1]
            swept = x
            below, above = leaf_above[bottom] - 1, leaf_above[top]
            while below > 1:
                if above - below > 1:
                    if not below & 1:
                        covers[below + 1] += change
                        update(below + 1)
                    if above & 1:
                        covers[above - 1] += change
                        update(above - 1)
                below >>= 1
                above >>= 1
                update(below)
                update(above)
        return pitches
