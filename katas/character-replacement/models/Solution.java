// A window can be made one run if all but k of its letters are equal. It grows when it can, and
// otherwise slides. O(n) time, and space for the alphabet.
class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[26];
        int start = 0, recordCount = 0;
        for (int end = 0; end < s.length(); end++) {
            recordCount = Math.max(recordCount, ++counts[s.charAt(end) - 'A']);
            if (end - start + 1 > recordCount + k) {
                counts[s.charAt(start) - 'A']--;
                start++;
            }
        }
        return s.length() - start;
    }
}
