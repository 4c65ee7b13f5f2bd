# 2-SAT: a kit forces each opponent out of that colour. Kosaraju's method orders the strong
# components of these implications, and each team takes its later kit. O(n + m) time and space.
class Solution:
    def chooseKits(self, kits: list[list[int]], matches: list[list[int]]) -> str:
        # Team t's kits are 2t and 2t + 1, so kit ^ 1 is the same team's other kit.
        colours = [colour for pair in kits for colour in pair]
        clashes = [[] for _ in colours]
        for a, b in matches:
            for kit in (2 * a, 2 * a + 1):
                for rival in (2 * b, 2 * b + 1):
                    if colours[kit] == colours[rival]:
                        clashes[kit].append(rival)
                        clashes[rival].append(kit)
        finished = []
        is_seen = [False] * len(colours)
        component = [None] * len(colours)

        def follow(kit):
            if not is_seen[kit]:
                is_seen[kit] = True
                for rival in clashes[kit]:
                    follow(rival ^ 1)
                finished.append(kit)

        def gather(kit, rank):
            if component[kit] is None:
                component[kit] = rank
                # What clashes with the team's other kit forces this one.
                for cause in clashes[kit ^ 1]:
                    gather(cause, rank)

        for kit in range(len(colours)):
            follow(kit)
        for rank, kit in enumerate(reversed(finished)):
            gather(kit, rank)
        ranks = list(zip(component[::2], component[1::2]))
        if any(home == away for home, away in ranks):
            return "impossible"
        return "".join("H" if home > away else "A" for home, away in ranks)
