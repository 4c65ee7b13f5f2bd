// TLE: Trying all three choices for each star takes exponential time.
export function checkValidString(s: string): boolean {
  function canFinish(at: number, open: number): boolean {
    if (open < 0 || at === s.length) return open === 0;
    const changes = s[at] === "*" ? [1, 0, -1] : [s[at] === "(" ? 1 : -1];
    return changes.some((change) => canFinish(at + 1, open + change));
  }
  return canFinish(0, 0);
}
