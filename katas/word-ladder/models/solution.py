from collections import defaultdict, deque


def patterns_of(word: str) -> list[str]:
    return [f"{word[:at]}*{word[at + 1:]}" for at in range(len(word))]


# A breadth-first search that finds neighbours through patterns such as "c*t".
# O(n L^2) time and space, for n words of L letters.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        words_matching = defaultdict(list)
        for word in wordList:
            for pattern in patterns_of(word):
                words_matching[pattern].append(word)
        lengths = {beginWord: 1}
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            for pattern in patterns_of(word):
                for neighbor in words_matching[pattern]:
                    if neighbor in lengths:
                        continue
                    lengths[neighbor] = lengths[word] + 1
                    if neighbor == endWord:
                        return lengths[neighbor]
                    queue.append(neighbor)
        return 0
