// Backtracking: tries each palindrome as the next piece. O(n 2^n) time, O(n) extra space.
export function partition(s: string): string[][] {
  const found: string[][] = [];
  const pieces: string[] = [];

  function cutFrom(start: number): void {
    if (start === s.length) found.push([...pieces]);
    for (let end = start + 1; end <= s.length; end++) {
      const piece = s.slice(start, end);
      if (!isPalindrome(piece)) continue;
      pieces.push(piece);
      cutFrom(end);
      pieces.pop();
    }
  }

  cutFrom(0);
  return found;
}

function isPalindrome(text: string): boolean {
  for (let left = 0, right = text.length - 1; left < right; left++, right--) {
    if (text[left] !== text[right]) return false;
  }
  return true;
}
