// A table says whether each suffix of the pattern matches each suffix of the string.
// O(m · n) time and space.
class Solution {
    public boolean isMatch(String s, String p) {
        int m = s.length(), n = p.length();
        boolean[][] matches = new boolean[m + 1][n + 1];
        matches[m][n] = true;
        for (int i = m; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                boolean fits = i < m && (p.charAt(j) == s.charAt(i) || p.charAt(j) == '.');
                if (j + 1 < n && p.charAt(j + 1) == '*') {
                    matches[i][j] = matches[i][j + 2] || (fits && matches[i + 1][j]);
                } else {
                    matches[i][j] = fits && matches[i + 1][j + 1];
                }
            }
        }
        return matches[0][0];
    }
}
