// Counts the letters of s, and spends them on t. O(n) time, and O(1) space for the 26 letters.
class Solution {
    public boolean isAnagram(String s, String t) {
        if (s.length() != t.length()) return false;
        int[] spare = new int[26];
        for (char letter : s.toCharArray()) spare[letter - 'a']++;
        for (char letter : t.toCharArray()) {
            if (--spare[letter - 'a'] < 0) return false;
        }
        return true;
    }
}
