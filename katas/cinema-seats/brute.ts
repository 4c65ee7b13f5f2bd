// Searches the game tree, remembering each set of gaps that it has decided. Exponential time.
export function winningMoves(gaps: number[], parties: number[]): number {
  const decided = new Map<string, boolean>();
  function* movesFrom(position: number[]): Generator<number[]> {
    for (const [i, gap] of position.entries()) {
      for (const party of parties) {
        for (let left = 0; left + party <= gap; left++) {
          yield position.toSpliced(i, 1, left, gap - party - left).filter(Boolean).sort();
        }
      }
    }
  }
  const isLost = (position: number[]): boolean => {
    const key = position.join();
    if (!decided.has(key)) decided.set(key, !movesFrom(position).some(isLost));
    return decided.get(key)!;
  };
  return movesFrom(gaps).filter(isLost).reduce((count) => count + 1, 0);
}
