import java.util.*;

// One breadth-first search from all the gates at once. O(mn) time and space.
class Solution {
    private static final int GATE = 0, EMPTY = Integer.MAX_VALUE;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public void wallsAndGates(int[][] rooms) {
        int rows = rooms.length, columns = rooms[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (rooms[row][column] == GATE) queue.add(new int[] {row, column});
            }
        }
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= columns || rooms[r][c] != EMPTY) continue;
                rooms[r][c] = rooms[cell[0]][cell[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
    }
}
