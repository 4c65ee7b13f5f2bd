// Look at every run, and count its different songs.
export function solution(songs: number[]): number {
  let longest = 0;
  for (let start = 0; start < songs.length; start++) {
    for (let end = start + 1; end <= songs.length; end++) {
      const run = songs.slice(start, end);
      if (new Set(run).size === run.length) longest = Math.max(longest, run.length);
    }
  }
  return longest;
}
