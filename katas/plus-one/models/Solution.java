// Nines at the end become zeros, and the digit before them goes up by one.
// O(n) time, and O(1) space beside the result.
class Solution {
    public int[] plusOne(int[] digits) {
        for (int place = digits.length - 1; place >= 0; place--) {
            if (digits[place] < 9) {
                digits[place]++;
                return digits;
            }
            digits[place] = 0;
        }
        int[] powerOfTen = new int[digits.length + 1];
        powerOfTen[0] = 1;
        return powerOfTen;
    }
}
