// Marks which pairs of prefixes of s1 and s2 can spell the start of s3, one row at a time.
// O(m · n) time and O(n) space.
class Solution {
    public boolean isInterleave(String s1, String s2, String s3) {
        int m = s1.length(), n = s2.length();
        if (m + n != s3.length()) return false;
        boolean[] spells = new boolean[n + 1];
        spells[0] = true;
        for (int j = 1; j <= n; j++) {
            spells[j] = spells[j - 1] && s2.charAt(j - 1) == s3.charAt(j - 1);
        }
        for (int i = 1; i <= m; i++) {
            for (int j = 0; j <= n; j++) {
                char letter = s3.charAt(i + j - 1);
                boolean endsInFirst = spells[j] && s1.charAt(i - 1) == letter;
                boolean endsInSecond = j > 0 && spells[j - 1] && s2.charAt(j - 1) == letter;
                spells[j] = endsInFirst || endsInSecond;
            }
        }
        return spells[n];
    }
}
