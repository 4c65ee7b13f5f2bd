// Backtracking: tries each letter of the next digit. O(n 4^n) time.
const KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

export function letterCombinations(digits: string): string[] {
  const found: string[] = [];

  function extend(spelled: string): void {
    if (spelled.length === digits.length) {
      found.push(spelled);
      return;
    }
    for (const letter of KEYS[Number(digits[spelled.length])]) extend(spelled + letter);
  }

  extend("");
  return found;
}
