import java.util.*;

// Backtracking, a row at a time, with flags for the lines that are taken.
// O(n n!) time, O(n^2) extra space.
class Solution {
    private boolean[] columns, falling, rising;

    public List<List<String>> solveNQueens(int n) {
        columns = new boolean[n];
        falling = new boolean[2 * n];
        rising = new boolean[2 * n];
        List<List<String>> boards = new ArrayList<>();
        place(0, new String[n], boards);
        return boards;
    }

    private void place(int row, String[] board, List<List<String>> boards) {
        int n = board.length;
        if (row == n) {
            boards.add(List.of(board));
            return;
        }
        for (int column = 0; column < n; column++) {
            if (columns[column] || falling[row - column + n] || rising[row + column]) continue;
            board[row] = ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
            columns[column] = falling[row - column + n] = rising[row + column] = true;
            place(row + 1, board, boards);
            columns[column] = falling[row - column + n] = rising[row + column] = false;
        }
    }
}
