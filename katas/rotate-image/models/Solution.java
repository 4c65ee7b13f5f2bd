// A quarter turn is two reflections: in the main diagonal, and then from left to right.
// O(n²) time, O(1) space.
class Solution {
    public void rotate(int[][] matrix) {
        int side = matrix.length;
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < row; column++) {
                int below = matrix[row][column];
                matrix[row][column] = matrix[column][row];
                matrix[column][row] = below;
            }
        }
        for (int[] cells : matrix) {
            for (int left = 0, right = side - 1; left < right; left++, right--) {
                int leftCell = cells[left];
                cells[left] = cells[right];
                cells[right] = leftCell;
            }
        }
    }
}
