import java.util.Arrays;

// The paths to a cell are those to the cell above plus those to the cell on its left.
// O(m · n) time and O(n) space.
class Solution {
    public int uniquePaths(int m, int n) {
        int[] paths = new int[n];
        Arrays.fill(paths, 1);
        for (int row = 1; row < m; row++) {
            for (int column = 1; column < n; column++) paths[column] += paths[column - 1];
        }
        return paths[n - 1];
    }
}
