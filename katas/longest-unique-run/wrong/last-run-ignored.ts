// WA: A run is measured only when a repeat ends it, so the run that reaches the end is missed.
export function solution(songs: number[]): number {
  const lastPlayed = new Map<number, number>();
  let start = 0;
  let longest = 0;
  for (const [end, song] of songs.entries()) {
    const earlier = lastPlayed.get(song) ?? -1;
    if (earlier >= start) {
      longest = Math.max(longest, end - start);
      start = earlier + 1;
    }
    lastPlayed.set(song, end);
  }
  return longest;
}
