// A table holds the answer for each pair of prefixes, one row at a time.
// O(m · n) time and O(n) space.
class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int n = text2.length();
        int[] above = new int[n + 1];
        for (char letter : text1.toCharArray()) {
            int[] row = new int[n + 1];
            for (int j = 0; j < n; j++) {
                if (letter == text2.charAt(j)) row[j + 1] = above[j] + 1;
                else row[j + 1] = Math.max(above[j + 1], row[j]);
            }
            above = row;
        }
        return above[n];
    }
}
