# Union-find: each merge of two groups leaves one fewer. Nearly O(n + E) time, O(n) space.
class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))
        size = [1] * n

        def root_of(node: int) -> int:
            if parent[node] != node:
                parent[node] = root_of(parent[node])
            return parent[node]

        components = n
        for a, b in edges:
            small, large = root_of(a), root_of(b)
            if small == large:
                continue
            if size[small] > size[large]:
                small, large = large, small
            parent[small] = large
            size[large] += size[small]
            components -= 1
        return components
