// Grows outwards from each character and each gap, counting every step. O(n²) time, O(1) space.
class Solution {
    public int countSubstrings(String s) {
        int palindromes = 0;
        for (int centre = 0; centre < s.length(); centre++) {
            palindromes += countAround(s, centre, centre) + countAround(s, centre, centre + 1);
        }
        return palindromes;
    }

    private int countAround(String s, int left, int right) {
        int found = 0;
        while (left >= 0 && right < s.length() && s.charAt(left) == s.charAt(right)) {
            found++;
            left--;
            right++;
        }
        return found;
    }
}
