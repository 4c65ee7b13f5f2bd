import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

// The pool round the start always spreads into the lowest cell on its shore. The highest cell that
// it takes before the end is the answer. O(n² log n) time, O(n²) space.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private record Cell(int height, int row, int column) {}

    public int swimInWater(int[][] grid) {
        int side = grid.length;
        boolean[][] seen = new boolean[side][side];
        Queue<Cell> shore = new PriorityQueue<>(Comparator.comparingInt(Cell::height));
        seen[0][0] = true;
        shore.add(new Cell(grid[0][0], 0, 0));
        int level = 0;
        while (true) {
            Cell cell = shore.remove();
            level = Math.max(level, cell.height());
            if (cell.row() == side - 1 && cell.column() == side - 1) return level;
            for (int[] step : STEPS) {
                int r = cell.row() + step[0], c = cell.column() + step[1];
                if (r < 0 || r >= side || c < 0 || c >= side || seen[r][c]) continue;
                seen[r][c] = true;
                shore.add(new Cell(grid[r][c], r, c));
            }
        }
    }
}
