// TLE: Building the run afresh from every start takes N^2 steps; keep the window and slide it.
export function solution(songs: number[]): number {
  let longest = 0;
  for (let start = 0; start < songs.length; start++) {
    const run = new Set<number>();
    for (let end = start; end < songs.length && !run.has(songs[end]); end++) run.add(songs[end]);
    longest = Math.max(longest, run.size);
  }
  return longest;
}
