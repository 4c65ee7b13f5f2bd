// TLE: Counting each window afresh takes O(m · n) time. The next one differs in only two letters.
export function checkInclusion(s1: string, s2: string): boolean {
  const tally = (text: string, start: number): string => {
    const counts = new Int32Array(26);
    for (let at = start; at < start + s1.length; at++) counts[text.charCodeAt(at) - 97]++;
    return counts.join();
  };
  const wanted = tally(s1, 0);
  for (let start = 0; start + s1.length <= s2.length; start++) {
    if (tally(s2, start) === wanted) return true;
  }
  return false;
}
