// Hierholzer's algorithm: always fly to the earliest airport, and write an airport down when it has
// no tickets left. That gives the journey backwards. O(n log n) time, O(n) space.
export function findItinerary(tickets: string[][]): string[] {
  const destinations = new Map<string, string[]>(tickets.map(([from]) => [from, []]));
  for (const [from, to] of tickets) destinations.get(from)!.push(to);
  for (const unused of destinations.values()) unused.sort().reverse();
  const backwards: string[] = [];
  function visit(airport: string): void {
    const unused = destinations.get(airport) ?? [];
    while (unused.length > 0) visit(unused.pop()!);
    backwards.push(airport);
  }
  visit("JFK");
  return backwards.reverse();
}
