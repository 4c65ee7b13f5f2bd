/**
 * Backtracking: seat one queen per row, only where no earlier queen sees her, and take her back
 * if the rows below cannot be filled. Time O(n!) at worst, and far less in practice.
 */
export function solution(board: string[][]): number[] {
  const seats = board.map(allowedColumns);
  const seating: number[] = [];

  // Each mask has a bit for every column of this row that a queen above sees in that direction.
  function seatFrom(row: number, seen: { down: number; left: number; right: number }): boolean {
    if (row === board.length) return true;
    for (const column of seats[row]) {
      const bit = 1 << column;
      if ((seen.down | seen.left | seen.right) & bit) continue;
      seating.push(column + 1);
      const down = seen.down | bit;
      const left = (seen.left | bit) >> 1;
      const right = (seen.right | bit) << 1;
      if (seatFrom(row + 1, { down, left, right })) return true;
      seating.pop();
    }
    return false;
  }

  return seatFrom(0, { down: 0, left: 0, right: 0 }) ? seating : [-1];
}

/** A row that has its queen already leaves no choice. */
function allowedColumns(squares: string[]): number[] {
  const seat = squares.includes("Q") ? "Q" : ".";
  return [...squares.keys()].filter((column) => squares[column] === seat);
}
