// A reading ends in a code of one digit or of two: add up both kinds. O(n) time, O(1) space.
class Solution {
    public int numDecodings(String s) {
        int waysBefore = 0;
        int ways = 1;
        int previous = 0;
        for (int i = 0; i < s.length(); i++) {
            int digit = s.charAt(i) - '0';
            int pair = 10 * previous + digit;
            int endingInDigit = digit != 0 ? ways : 0;
            int endingInPair = pair >= 10 && pair <= 26 ? waysBefore : 0;
            waysBefore = ways;
            ways = endingInDigit + endingInPair;
            previous = digit;
        }
        return ways;
    }
}
