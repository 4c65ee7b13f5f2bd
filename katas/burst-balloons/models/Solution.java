// For each pair of standing balloons, tries each balloon between them as the last to burst.
// O(n³) time and O(n²) space.
class Solution {
    public int maxCoins(int[] nums) {
        int size = nums.length + 2;
        int[] row = new int[size];
        row[0] = row[size - 1] = 1;
        System.arraycopy(nums, 0, row, 1, nums.length);
        int[][] between = new int[size][size];
        for (int left = size - 1; left >= 0; left--) {
            for (int right = left + 2; right < size; right++) {
                for (int last = left + 1; last < right; last++) {
                    int earlier = between[left][last] + between[last][right];
                    int coins = earlier + row[left] * row[last] * row[right];
                    between[left][right] = Math.max(between[left][right], coins);
                }
            }
        }
        return between[0][size - 1];
    }
}
