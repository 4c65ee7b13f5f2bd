# Each pair of neighbouring words orders one pair of letters. Kahn's algorithm then takes each
# letter once all those before it are taken. O(c) time for c characters, O(1) space for 26 letters.
class Solution:
    def alienOrder(self, words: list[str]) -> str:
        must_follow = {letter: set() for word in words for letter in word}
        for first, second in zip(words, words[1:]):
            for earlier, later in zip(first, second):
                if earlier != later:
                    must_follow[later].add(earlier)
                    break
            else:
                if len(first) > len(second):
                    return ""
        alphabet = [letter for letter, awaited in must_follow.items() if not awaited]
        for taken in alphabet:
            for letter, awaited in must_follow.items():
                if taken in awaited:
                    awaited.remove(taken)
                    if not awaited:
                        alphabet.append(letter)
        return "".join(alphabet) if len(alphabet) == len(must_follow) else ""
