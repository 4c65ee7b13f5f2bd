// Slide a window along the songs. When the new song is already in the window, the window's start
// jumps to just after that earlier play. O(N) time and memory.
export function solution(songs: number[]): number {
  const lastPlayed = new Map<number, number>();
  let start = 0;
  let longest = 0;
  for (const [end, song] of songs.entries()) {
    const earlier = lastPlayed.get(song);
    if (earlier !== undefined && earlier >= start) start = earlier + 1;
    lastPlayed.set(song, end);
    longest = Math.max(longest, end - start + 1);
  }
  return longest;
}
