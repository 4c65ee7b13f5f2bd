# Colour the grid as a chessboard. The money forgone is then a cut between the black stalls' source
# and the white stalls' sink, and Dinic's maximum flow finds the least. O(V² E) time, O(E) space.
class Solution:
    def bestTakings(self, rents: list[list[int]], refund: int) -> int:
        rows, columns = len(rents), len(rents[0])
        source, sink = rows * columns, rows * columns + 1
        room = [{} for _ in range(sink + 1)]

        def connect(start, end, capacity):
            room[start][end] = capacity
            room[end][start] = 0

        for i, row in enumerate(rents):
            for j, rent in enumerate(row):
                stall = i * columns + j
                if (i + j) % 2:
                    connect(stall, sink, rent)
                    continue
                connect(source, stall, rent)
                for y, x in ((i - 1, j), (i, j - 1), (i, j + 1), (i + 1, j)):
                    if 0 <= y < rows and 0 <= x < columns:
                        connect(stall, y * columns + x, refund)

        def push(place, most):
            if place == sink:
                return most
            while onward[place]:
                to = onward[place][-1]
                sent = room[place][to] and push(to, min(most, room[place][to]))
                if sent:
                    room[place][to] -= sent
                    room[to][place] += sent
                    return sent
                onward[place].pop()
            return 0

        takings = sum(map(sum, rents))
        while True:
            level = {source: 0}
            reached = [source]
            onward = [[] for _ in room]  # the next level's places that may still take flow
            for place in reached:
                for to, left in room[place].items():
                    if left and to not in level:
                        level[to] = level[place] + 1
                        reached.append(to)
                    if left and level[to] > level[place]:
                        onward[place].append(to)
            if sink not in level:
                return takings
            while sent := push(source, takings):
                takings -= sent
