// A window ends at each letter of s2, and shrinks until it has no letter more often than s1 has.
// If it is then as long as s1, it is an anagram. O(m + n) time, and space for the alphabet.
class Solution {
    public boolean checkInclusion(String s1, String s2) {
        int[] spare = new int[26];
        for (char letter : s1.toCharArray()) spare[letter - 'a']++;
        int start = 0;
        for (int end = 0; end < s2.length(); end++) {
            int letter = s2.charAt(end) - 'a';
            spare[letter]--;
            while (spare[letter] < 0) spare[s2.charAt(start++) - 'a']++;
            if (end - start + 1 == s1.length()) return true;
        }
        return false;
    }
}
