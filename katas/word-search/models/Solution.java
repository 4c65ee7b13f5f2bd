// Backtracking from each cell, hiding the cells of the current path.
// O(mn 3^L) time and O(L) space, for a word of L letters.
class Solution {
    private static final char HIDDEN = '#';

    public boolean exist(char[][] board, String word) {
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) {
                if (spells(board, word, row, column, 0)) return true;
            }
        }
        return false;
    }

    private boolean spells(char[][] board, String word, int row, int column, int at) {
        if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return false;
        if (board[row][column] != word.charAt(at)) return false;
        if (at == word.length() - 1) return true;
        board[row][column] = HIDDEN;
        boolean isFound = spells(board, word, row - 1, column, at + 1)
            || spells(board, word, row + 1, column, at + 1)
            || spells(board, word, row, column - 1, at + 1)
            || spells(board, word, row, column + 1, at + 1);
        board[row][column] = word.charAt(at);
        return isFound;
    }
}
