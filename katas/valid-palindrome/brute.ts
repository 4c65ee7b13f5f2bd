// Makes a cleaned copy, and compares it with its reverse. O(n) time and space.
export function isPalindrome(s: string): boolean {
  const kept = [...s.toUpperCase()].filter((each) =>
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789".includes(each)
  );
  return kept.join("") === kept.toReversed().join("");
}
