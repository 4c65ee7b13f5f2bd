// Gaps are independent games, and a move splits one in two. A position is lost when the XOR of its
// gaps' Grundy numbers is 0. O(p L (L + n)) time and O(p L) space, for p sizes and n gaps up to L.
export function winningMoves(gaps: number[], parties: number[]): number {
  const grundy: number[] = [];
  /** The value of what each move leaves of a gap. */
  const outcomes = (gap: number): number[] => {
    const values: number[] = [];
    for (const party of parties) {
      for (let left = 0; left + party <= gap; left++) {
        values.push(grundy[left] ^ grundy[gap - party - left]);
      }
    }
    return values;
  };
  const longest = Math.max(...gaps);
  while (grundy.length <= longest) {
    const reachable = new Set(outcomes(grundy.length));
    let missing = 0;
    while (reachable.has(missing)) missing++;
    grundy.push(missing);
  }
  const whole = gaps.reduce((value, gap) => value ^ grundy[gap], 0);
  let moves = 0;
  for (const gap of gaps) {
    const others = whole ^ grundy[gap];
    moves += outcomes(gap).filter((value) => value === others).length;
  }
  return moves;
}
