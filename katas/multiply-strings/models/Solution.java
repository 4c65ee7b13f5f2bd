// Long multiplication into one array: digits i and j, counted from the left, meet in place
// i + j + 1 of the product. O(m · n) time, O(m + n) space.
class Solution {
    public String multiply(String num1, String num2) {
        int[] product = new int[num1.length() + num2.length()];
        for (int i = num1.length() - 1; i >= 0; i--) {
            for (int j = num2.length() - 1; j >= 0; j--) {
                int sum = product[i + j + 1] + (num1.charAt(i) - '0') * (num2.charAt(j) - '0');
                product[i + j + 1] = sum % 10;
                product[i + j] += sum / 10;
            }
        }
        StringBuilder digits = new StringBuilder();
        for (int digit : product) {
            if (digit != 0 || digits.length() > 0) digits.append(digit);
        }
        return digits.length() == 0 ? "0" : digits.toString();
    }
}
