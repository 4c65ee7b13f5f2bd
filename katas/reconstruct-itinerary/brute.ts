// Lists every journey that uses all the tickets, and sorts them. O(n!) time.
function journeys(airport: string, tickets: string[][]): string[][] {
  if (tickets.length === 0) return [[airport]];
  return tickets
    .flatMap(([from, to], at) => from === airport ? journeys(to, tickets.toSpliced(at, 1)) : [])
    .map((rest) => [airport, ...rest]);
}

export function findItinerary(tickets: string[][]): string[] {
  return journeys("JFK", tickets).sort()[0];
}
