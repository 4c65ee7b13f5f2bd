import java.util.Arrays;

// The top row records which columns to clear, and one flag records its own fate. Each other row can
// be cleared as soon as it has been read. O(m · n) time, O(1) space.
class Solution {
    public void setZeroes(int[][] matrix) {
        int[] top = matrix[0];
        boolean topHadZero = hasZero(top);
        for (int row = 1; row < matrix.length; row++) {
            for (int column = 0; column < top.length; column++) {
                if (matrix[row][column] == 0) top[column] = 0;
            }
            if (hasZero(matrix[row])) Arrays.fill(matrix[row], 0);
        }
        for (int column = 0; column < top.length; column++) {
            if (top[column] != 0) continue;
            for (int[] cells : matrix) cells[column] = 0;
        }
        if (topHadZero) Arrays.fill(top, 0);
    }

    private boolean hasZero(int[] cells) {
        return Arrays.stream(cells).anyMatch(value -> value == 0);
    }
}
