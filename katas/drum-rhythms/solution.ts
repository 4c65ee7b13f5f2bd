// A state is a note and a beat within it. One beat is a linear map on the states' counts, so the
// piece is a matrix power. O(s³ log beats) time and O(s²) space, where s is the sum of the notes.
const MODULUS = 1_000_000_007;

export function countRhythms(notes: number[], beats: string): number {
  const states = notes.flatMap((note) => Array.from({ length: note }, (_, i) => [note, i + 1]));
  let leap = states.map(([note, beat]) =>
    states.map(([nextNote, nextBeat]) =>
      Number(
        beat < note
          ? nextNote === note && nextBeat === beat + 1
          : nextNote !== note && nextBeat === 1,
      )
    )
  );
  let ways = states.map(([, beat]) => Number(beat === 1));
  for (let left = BigInt(beats) - 1n; left > 0n; left /= 2n) {
    if (left % 2n === 1n) ways = advance(ways, leap);
    leap = leap.map((row) => advance(row, leap));
  }
  const finished = ways.filter((_, state) => states[state][1] === states[state][0]);
  return finished.reduce((total, count) => (total + count) % MODULUS);
}

function advance(ways: number[], leap: number[][]): number[] {
  return ways.map((_, to) =>
    ways.reduce((total, count, from) => (total + times(count, leap[from][to])) % MODULUS, 0)
  );
}

/** Congruent to a · b. It splits b, since the whole product would pass 2^53. */
function times(a: number, b: number): number {
  return a * (b >> 15) % MODULUS * 32768 + a * (b & 32767);
}
