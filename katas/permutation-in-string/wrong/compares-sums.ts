// WA: Windows are compared by the sum of their letters, but "ad" and "bc" have the same sum.
export function checkInclusion(s1: string, s2: string): boolean {
  let difference = [...s1].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  for (let end = 0; end < s2.length; end++) {
    difference += (s2.charCodeAt(end - s1.length) || 0) - s2.charCodeAt(end);
    if (end + 1 >= s1.length && difference === 0) return true;
  }
  return false;
}
