import java.util.ArrayList;
import java.util.List;

// Four edges enclose what is unread. Each side is read in turn, and its edge moves inwards.
// O(m · n) time, and O(1) space beside the result.
class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        List<Integer> spiral = new ArrayList<>();
        int top = 0, bottom = matrix.length - 1, left = 0, right = matrix[0].length - 1;
        while (top <= bottom && left <= right) {
            for (int column = left; column <= right; column++) spiral.add(matrix[top][column]);
            top++;
            for (int row = top; row <= bottom; row++) spiral.add(matrix[row][right]);
            right--;
            if (top > bottom || left > right) break;
            for (int column = right; column >= left; column--) spiral.add(matrix[bottom][column]);
            bottom--;
            for (int row = bottom; row >= top; row--) spiral.add(matrix[row][left]);
            left++;
        }
        return spiral;
    }
}
