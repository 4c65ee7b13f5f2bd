// WA: Each kind is counted on its own, so crossed pairs such as {(}) are accepted.
export function solution(brackets: string): boolean {
  const depths = [0, 0, 0];
  for (const bracket of brackets) {
    if ("([{".includes(bracket)) depths["([{".indexOf(bracket)]++;
    else if (--depths[")]}".indexOf(bracket)] < 0) return false;
  }
  return depths.every((depth) => depth === 0);
}
