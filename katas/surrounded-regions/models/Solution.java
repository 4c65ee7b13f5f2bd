// Marks the regions that touch the border as safe, then captures the rest. O(mn) time and space.
class Solution {
    private static final char SAFE = 'S';

    public void solve(char[][] board) {
        int rows = board.length, columns = board[0].length;
        for (int row = 0; row < rows; row++) {
            rescue(board, row, 0);
            rescue(board, row, columns - 1);
        }
        for (int column = 0; column < columns; column++) {
            rescue(board, 0, column);
            rescue(board, rows - 1, column);
        }
        for (char[] cells : board) {
            for (int column = 0; column < columns; column++) {
                cells[column] = cells[column] == SAFE ? 'O' : 'X';
            }
        }
    }

    private void rescue(char[][] board, int row, int column) {
        if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return;
        if (board[row][column] != 'O') return;
        board[row][column] = SAFE;
        rescue(board, row - 1, column);
        rescue(board, row + 1, column);
        rescue(board, row, column - 1);
        rescue(board, row, column + 1);
    }
}
