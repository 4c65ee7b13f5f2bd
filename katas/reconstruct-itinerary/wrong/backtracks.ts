// TLE: Backtracking tries every way round a dead end before leaving it, which takes exponential time.
export function findItinerary(tickets: string[][]): string[] {
  function finish(airport: string, unused: string[][]): string[] | undefined {
    if (unused.length === 0) return [airport];
    for (const [at, [from, to]] of unused.entries()) {
      const rest = from === airport && finish(to, unused.toSpliced(at, 1));
      if (rest) return [airport, ...rest];
    }
  }
  return finish("JFK", tickets.sort())!;
}
