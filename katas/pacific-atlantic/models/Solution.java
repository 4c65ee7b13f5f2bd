import java.util.*;

// Climbs inland from each ocean, and keeps the cells that both climbs reach. O(mn) time and space.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length, columns = heights[0].length;
        boolean[][] pacific = drainingTo(heights, 0, 0);
        boolean[][] atlantic = drainingTo(heights, rows - 1, columns - 1);
        List<List<Integer>> cells = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (pacific[row][column] && atlantic[row][column]) cells.add(List.of(row, column));
            }
        }
        return cells;
    }

    private boolean[][] drainingTo(int[][] heights, int shoreRow, int shoreColumn) {
        int rows = heights.length, columns = heights[0].length;
        boolean[][] drains = new boolean[rows][columns];
        for (int row = 0; row < rows; row++) climb(heights, drains, row, shoreColumn);
        for (int column = 0; column < columns; column++) climb(heights, drains, shoreRow, column);
        return drains;
    }

    private void climb(int[][] heights, boolean[][] drains, int row, int column) {
        if (drains[row][column]) return;
        drains[row][column] = true;
        for (int[] step : STEPS) {
            int r = row + step[0], c = column + step[1];
            if (r < 0 || r >= heights.length || c < 0 || c >= heights[0].length) continue;
            if (heights[r][c] >= heights[row][column]) climb(heights, drains, r, c);
        }
    }
}
