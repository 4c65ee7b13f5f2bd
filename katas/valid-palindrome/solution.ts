// Two pointers walk inwards, past whatever is no letter or digit. O(n) time, O(1) space.
const COUNTS = /[a-z0-9]/i;

export function isPalindrome(s: string): boolean {
  let [left, right] = [0, s.length - 1];
  while (left < right) {
    if (!COUNTS.test(s[left])) left++;
    else if (!COUNTS.test(s[right])) right--;
    else if (s[left++].toLowerCase() !== s[right--].toLowerCase()) return false;
  }
  return true;
}
