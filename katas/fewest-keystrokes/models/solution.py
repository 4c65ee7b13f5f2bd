# The suffix links of the reversed text's automaton form the text's suffix tree. A suffix must be
# typed one letter past where it leaves the paths of the earlier ones. O(n) time and space.
class Solution:
    def keystrokes(self, text: str) -> list[int]:
        length, link, edges = [0], [-1], [{}]

        def add_state(its_length, its_link, its_edges):
            length.append(its_length)
            link.append(its_link)
            edges.append(its_edges)
            return len(link) - 1

        suffixes = []
        whole = 0
        for letter in reversed(text):
            state, whole = whole, add_state(length[whole] + 1, 0, {})
            suffixes.append(whole)
            while state >= 0 and letter not in edges[state]:
                edges[state][letter] = whole
                state = link[state]
            if state < 0:
                continue
            match = link[whole] = edges[state][letter]
            if length[match] > length[state] + 1:
                clone = add_state(length[state] + 1, link[match], edges[match].copy())
                link[match] = link[whole] = clone
                while state >= 0 and edges[state][letter] == match:
                    edges[state][letter] = clone
                    state = link[state]

        is_on_earlier_path = [True] + [False] * (len(link) - 1)
        counts = []
        for suffix in reversed(suffixes):
            state = suffix
            while not is_on_earlier_path[state]:
                is_on_earlier_path[state] = True
                state = link[state]
            counts.append(-1 if state == suffix else length[state] + 1)
        return counts
