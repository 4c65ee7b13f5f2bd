// Checks every substring, the shortest first.
export function minWindow(s: string, t: string): string {
  const count = (text: string, letter: string): number => text.split(letter).length - 1;
  for (let length = 1; length <= s.length; length++) {
    for (let start = 0; start + length <= s.length; start++) {
      const part = s.slice(start, start + length);
      if ([...t].every((letter) => count(part, letter) >= count(t, letter))) return part;
    }
  }
  return "";
}
