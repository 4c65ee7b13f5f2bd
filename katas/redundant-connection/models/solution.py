# Union-find: finds the first edge whose ends are joined already. Nearly O(n) time, O(n) space.
class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))
        size = [1] * len(parent)

        def root_of(node: int) -> int:
            if parent[node] != node:
                parent[node] = root_of(parent[node])
            return parent[node]

        for a, b in edges:
            small, large = root_of(a), root_of(b)
            if small == large:
                return [a, b]
            if size[small] > size[large]:
                small, large = large, small
            parent[small] = large
            size[large] += size[small]
        return []
