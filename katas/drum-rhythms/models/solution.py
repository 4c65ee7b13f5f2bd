# A state is a note and a beat within it. One beat is a linear map on the states' counts, so the
# piece is a matrix power. O(s³ log beats) time and O(s²) space, where s is the sum of the notes.
from operator import mul

MODULUS = 1_000_000_007


def advance(rows, leap):
    columns = list(zip(*leap))
    return [[sum(map(mul, row, column)) % MODULUS for column in columns] for row in rows]


class Solution:
    def countRhythms(self, notes: list[int], beats: str) -> int:
        states = [(note, beat) for note in notes for beat in range(1, note + 1)]

        def follows(note, beat, next_note, next_beat):
            if beat < note:
                return next_note == note and next_beat == beat + 1
            return next_note != note and next_beat == 1

        leap = [[int(follows(*state, *after)) for after in states] for state in states]
        ways = [int(beat == 1) for _, beat in states]
        left = int(beats) - 1
        while left:
            if left % 2:
                [ways] = advance([ways], leap)
            leap = advance(leap, leap)
            left //= 2
        return sum(count for count, (note, beat) in zip(ways, states) if beat == note) % MODULUS
