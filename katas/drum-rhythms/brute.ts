// Counts the rhythms of each length by their last note, keeping eight lengths. O(beats) time.
export function countRhythms(notes: number[], beats: string): number {
  const modulus = 1_000_000_007;
  const recent = [{ all: 1, endingIn: notes.map(() => 0) }];
  for (let length = 1; length <= Number(beats); length++) {
    const endingIn = notes.map((note, i) => {
      const before = recent.at(-note);
      return before ? (before.all - before.endingIn[i] + modulus) % modulus : 0;
    });
    recent.push({ all: endingIn.reduce((a, b) => a + b) % modulus, endingIn });
    if (recent.length > 8) recent.shift();
  }
  return recent.at(-1)!.all;
}
