// WA: A song last played before the window drags its start backwards; the start may only move on.
export function solution(songs: number[]): number {
  const lastPlayed = new Map<number, number>();
  let start = 0;
  let longest = 0;
  for (const [end, song] of songs.entries()) {
    if (lastPlayed.has(song)) start = lastPlayed.get(song)! + 1;
    lastPlayed.set(song, end);
    longest = Math.max(longest, end - start + 1);
  }
  return longest;
}
