// The distance between two prefixes follows from three pairs of shorter ones.
// Only the row above is kept: O(n * m) time, O(m) space.
class Solution {
    public int minDistance(String word1, String word2) {
        // edits[length] turns the letters read so far into the first `length` letters of word2.
        int[] edits = new int[word2.length() + 1];
        for (int length = 0; length < edits.length; length++) edits[length] = length;
        for (char letter : word1.toCharArray()) {
            int[] above = edits.clone();
            edits[0]++;
            for (int at = 0; at < word2.length(); at++) {
                int keepOrReplace = above[at] + (letter == word2.charAt(at) ? 0 : 1);
                int remove = above[at + 1] + 1;
                int insert = edits[at] + 1;
                edits[at + 1] = Math.min(keepOrReplace, Math.min(remove, insert));
            }
        }
        return edits[word2.length()];
    }
}
