// WA: You keep the first safe square of each row; at a dead end, go back and try the next.
export function solution(board: string[][]): number[] {
  const seats = board.map(allowedColumns);
  const seating: number[] = [];

  function seatFrom(row: number, seen: { down: number; left: number; right: number }): boolean {
    if (row === board.length) return true;
    for (const column of seats[row]) {
      const bit = 1 << column;
      if ((seen.down | seen.left | seen.right) & bit) continue;
      seating.push(column + 1);
      const down = seen.down | bit;
      const left = (seen.left | bit) >> 1;
      const right = (seen.right | bit) << 1;
      return seatFrom(row + 1, { down, left, right });
    }
    return false;
  }

  return seatFrom(0, { down: 0, left: 0, right: 0 }) ? seating : [-1];
}

function allowedColumns(squares: string[]): number[] {
  const seat = squares.includes("Q") ? "Q" : ".";
  return [...squares.keys()].filter((column) => squares[column] === seat);
}
