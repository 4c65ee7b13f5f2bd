// Grows a palindrome outwards from each character and each gap. O(n²) time, O(n) for the result.
class Solution {
    public String longestPalindrome(String s) {
        int start = 0;
        int longest = 0;
        for (int centre = 0; centre < s.length(); centre++) {
            int odd = widthAround(s, centre, centre);
            int even = widthAround(s, centre, centre + 1);
            int width = Math.max(odd, even);
            if (width > longest) {
                longest = width;
                start = centre - (width - 1) / 2;
            }
        }
        return s.substring(start, start + longest);
    }

    private int widthAround(String s, int left, int right) {
        while (left >= 0 && right < s.length() && s.charAt(left) == s.charAt(right)) {
            left--;
            right++;
        }
        return right - left - 1;
    }
}
