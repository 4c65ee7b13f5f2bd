# A segment tree holds each stretch's net shift and how far it reaches each way. Mirroring a stretch
# negates these, and reaches its halves only when needed. O(n + q log n) time and O(n) space.
class Solution:
    def cellsVisited(self, moves: str, edits: list[list[int]]) -> list[int]:
        leaves = 1 << (len(moves) - 1).bit_length()
        tree = [(0, 0, 0)] * (2 * leaves)  # shift, reach to the left, reach to the right
        owes_mirror = [False] * (2 * leaves)

        def mirror(node):
            shift, left, right = tree[node]
            tree[node] = (-shift, right, left)
            owes_mirror[node] = not owes_mirror[node]

        def join(node):
            shift, left, right = tree[2 * node]
            late_shift, late_left, late_right = tree[2 * node + 1]
            tree[node] = (
                shift + late_shift, max(left, late_left - shift), max(right, late_right + shift)
            )

        def edit(node, start, end):
            if first <= start and end <= last:
                return mirror(node)
            if owes_mirror[node]:
                owes_mirror[node] = False
                mirror(2 * node)
                mirror(2 * node + 1)
            middle = (start + end) // 2
            if first <= middle:
                edit(2 * node, start, middle)
            if last > middle:
                edit(2 * node + 1, middle + 1, end)
            join(node)

        for node, move in enumerate(moves, leaves):
            tree[node] = (1, 0, 1) if move == "R" else (-1, 1, 0)
        for node in range(leaves - 1, 0, -1):
            join(node)
        counts = []
        for first, last in edits:
            edit(1, 0, leaves - 1)
            counts.append(tree[1][1] + tree[1][2] + 1)
        return counts
