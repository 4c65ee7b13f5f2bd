import java.util.ArrayDeque;
import java.util.Queue;

// Land that is still there is a new island: count it, and flood all of it.
// O(rows * columns) time and space.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int numIslands(char[][] grid) {
        int islands = 0;
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[row].length; column++) {
                if (grid[row][column] != '1') continue;
                islands++;
                flood(grid, row, column);
            }
        }
        return islands;
    }

    private void flood(char[][] grid, int startRow, int startColumn) {
        Queue<int[]> reached = new ArrayDeque<>();
        grid[startRow][startColumn] = '0';
        reached.add(new int[] {startRow, startColumn});
        while (!reached.isEmpty()) {
            int[] square = reached.remove();
            for (int[] step : STEPS) {
                int row = square[0] + step[0];
                int column = square[1] + step[1];
                boolean isInside = 0 <= row && row < grid.length && 0 <= column && column < grid[0].length;
                if (!isInside || grid[row][column] != '1') continue;
                grid[row][column] = '0';
                reached.add(new int[] {row, column});
            }
        }
    }
}
