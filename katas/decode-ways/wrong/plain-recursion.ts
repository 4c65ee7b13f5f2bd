// TLE: The recursion reads the same endings again and again. Remember each position's count.
export function numDecodings(s: string): number {
  const waysFrom = (start: number): number => {
    if (start === s.length) return 1;
    if (s[start] === "0") return 0;
    const hasPair = start + 1 < s.length && Number(s.slice(start, start + 2)) <= 26;
    return waysFrom(start + 1) + (hasPair ? waysFrom(start + 2) : 0);
  };
  return waysFrom(0);
}
