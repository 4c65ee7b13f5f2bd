// TLE: Every set of cuts is made before any piece is tested; test each piece as you cut it.
export function partition(s: string): string[][] {
  const found: string[][] = [];
  const isPalindrome = (piece: string): boolean => piece === [...piece].reverse().join("");
  const cutFrom = (start: number, pieces: string[]): void => {
    if (start === s.length && pieces.every(isPalindrome)) found.push(pieces);
    for (let end = start + 1; end <= s.length; end++) {
      cutFrom(end, [...pieces, s.slice(start, end)]);
    }
  };
  cutFrom(0, []);
  return found;
}
