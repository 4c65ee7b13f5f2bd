import java.util.Arrays;

// A window with no repeat ends at each character, and its start jumps past that character's last
// occurrence. O(n) time, and space for the alphabet.
class Solution {
    public int lengthOfLongestSubstring(String s) {
        int[] lastSeen = new int[128];
        Arrays.fill(lastSeen, -1);
        int start = 0, longest = 0;
        for (int end = 0; end < s.length(); end++) {
            start = Math.max(start, lastSeen[s.charAt(end)] + 1);
            lastSeen[s.charAt(end)] = end;
            longest = Math.max(longest, end - start + 1);
        }
        return longest;
    }
}
