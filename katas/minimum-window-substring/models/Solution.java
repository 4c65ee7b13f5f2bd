// The window grows until it holds all of t, and then shrinks until it no longer does.
// O(m + n) time, and space for the alphabet.
class Solution {
    public String minWindow(String s, String t) {
        int[] wanted = new int[128]; // A negative count is a surplus in the window.
        for (char letter : t.toCharArray()) wanted[letter]++;
        int missing = t.length();
        int bestStart = 0, bestLength = Integer.MAX_VALUE;
        for (int start = 0, end = 0; end < s.length(); end++) {
            if (--wanted[s.charAt(end)] >= 0) missing--;
            while (missing == 0) {
                if (end - start + 1 < bestLength) {
                    bestStart = start;
                    bestLength = end - start + 1;
                }
                if (++wanted[s.charAt(start)] > 0) missing++;
                start++;
            }
        }
        if (bestLength == Integer.MAX_VALUE) return "";
        return s.substring(bestStart, bestStart + bestLength);
    }
}
