// Two pointers walk inwards, past whatever is no letter or digit. O(n) time, O(1) space.
class Solution {
    public boolean isPalindrome(String s) {
        int left = 0, right = s.length() - 1;
        while (left < right) {
            char first = Character.toLowerCase(s.charAt(left));
            char last = Character.toLowerCase(s.charAt(right));
            if (!Character.isLetterOrDigit(first)) {
                left++;
            } else if (!Character.isLetterOrDigit(last)) {
                right--;
            } else if (first == last) {
                left++;
                right--;
            } else {
                return false;
            }
        }
        return true;
    }
}
