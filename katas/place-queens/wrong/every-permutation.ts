// TLE: You test only whole seatings; drop a partial one as soon as two of its queens clash.
export function solution(board: string[][]): number[] {
  const columns = [...board.keys()];
  const isValid = (): boolean =>
    columns.every((column, row) =>
      board[row][column] === (board[row].includes("Q") ? "Q" : ".") &&
      columns.every((other, above) => above >= row || Math.abs(other - column) !== row - above)
    );
  function permuteFrom(row: number): boolean {
    if (row === board.length) return isValid();
    for (let other = row; other < board.length; other++) {
      [columns[row], columns[other]] = [columns[other], columns[row]];
      if (permuteFrom(row + 1)) return true;
      [columns[row], columns[other]] = [columns[other], columns[row]];
    }
    return false;
  }
  return permuteFrom(0) ? columns.map((column) => column + 1) : [-1];
}
