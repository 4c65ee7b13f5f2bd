// Makes each edit and runs the whole program. O(n q) time.
export function cellsVisited(moves: string, edits: number[][]): number[] {
  const steps = Int8Array.from(moves, (move) => move === "R" ? 1 : -1);
  return edits.map(([first, last]) => {
    for (let i = first; i <= last; i++) steps[i] = -steps[i];
    let cell = 0;
    const visited = new Set([cell]);
    for (const step of steps) visited.add(cell += step);
    return visited.size;
  });
}
