// WA: A repeat empties the whole window, but the songs after its earlier play can stay.
export function solution(songs: number[]): number {
  const run = new Set<number>();
  let longest = 0;
  for (const song of songs) {
    if (run.has(song)) run.clear();
    run.add(song);
    longest = Math.max(longest, run.size);
  }
  return longest;
}
