// A depth-first search that remembers the longest path from each cell. O(m · n) time and space.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int longestIncreasingPath(int[][] matrix) {
        int[][] lengths = new int[matrix.length][matrix[0].length];
        int longest = 0;
        for (int row = 0; row < matrix.length; row++) {
            for (int column = 0; column < matrix[0].length; column++) {
                longest = Math.max(longest, longestFrom(matrix, lengths, row, column));
            }
        }
        return longest;
    }

    private int longestFrom(int[][] matrix, int[][] lengths, int row, int column) {
        if (lengths[row][column] > 0) return lengths[row][column];
        int onward = 0;
        for (int[] step : STEPS) {
            int r = row + step[0], c = column + step[1];
            boolean isInside = r >= 0 && r < matrix.length && c >= 0 && c < matrix[0].length;
            if (isInside && matrix[r][c] > matrix[row][column]) {
                onward = Math.max(onward, longestFrom(matrix, lengths, r, c));
            }
        }
        return lengths[row][column] = onward + 1;
    }
}
