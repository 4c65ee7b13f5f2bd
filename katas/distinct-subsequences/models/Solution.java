// Reads s once, and counts the ways to spell each prefix of t so far.
// O(m · n) time and O(n) space.
class Solution {
    public int numDistinct(String s, String t) {
        // A count may wrap round, but not one that the answer depends on.
        int[] ways = new int[t.length() + 1];
        ways[0] = 1;
        for (char letter : s.toCharArray()) {
            // Downward, so that this letter extends only ways that do not use it yet.
            for (int length = t.length(); length > 0; length--) {
                if (t.charAt(length - 1) == letter) ways[length] += ways[length - 1];
            }
        }
        return ways[t.length()];
    }
}
