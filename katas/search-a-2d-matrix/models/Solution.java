// Read row by row, the grid is one sorted list. Binary search runs over its positions.
// O(log(m · n)) time and O(1) space.
class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int columns = matrix[0].length;
        int low = 0, high = matrix.length * columns - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            int value = matrix[middle / columns][middle % columns];
            if (value == target) return true;
            if (value < target) low = middle + 1;
            else high = middle - 1;
        }
        return false;
    }
}
