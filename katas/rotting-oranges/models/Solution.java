import java.util.*;

// A breadth-first search from all the rotten oranges, a layer a minute. O(mn) time and space.
class Solution {
    private static final int FRESH = 1, ROTTEN = 2;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int orangesRotting(int[][] grid) {
        int rows = grid.length, columns = grid[0].length, fresh = 0, minutes = 0;
        Queue<int[]> spreading = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (grid[row][column] == FRESH) fresh++;
                if (grid[row][column] == ROTTEN) spreading.add(new int[] {row, column});
            }
        }
        while (fresh > 0 && !spreading.isEmpty()) {
            for (int layer = spreading.size(); layer > 0; layer--) {
                int[] cell = spreading.remove();
                for (int[] step : STEPS) {
                    int r = cell[0] + step[0], c = cell[1] + step[1];
                    if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                    if (grid[r][c] != FRESH) continue;
                    grid[r][c] = ROTTEN;
                    fresh--;
                    spreading.add(new int[] {r, c});
                }
            }
            minutes++;
        }
        return fresh == 0 ? minutes : -1;
    }
}
