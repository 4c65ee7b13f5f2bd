# A prefix splits if it is a shorter prefix that splits, plus one word. For n letters and words of
# up to L letters: O(n · L²) time and O(n) space, besides the set of words.
class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(map(len, words))
        splits = [True]
        for end in range(1, len(s) + 1):
            starts = range(max(0, end - longest), end)
            splits.append(any(splits[start] and s[start:end] in words for start in starts))
        return splits[-1]
