// The shared length is a signed sum of the distances from town 0 to four lowest common ancestors,
// which binary lifting finds. O((n + q) log n) time and O(n log n) space.
export function sharedLengths(roads: number[][], pairs: number[][]): number[] {
  const towns = roads.length + 1;
  const exits = Array.from({ length: towns }, (): number[][] => []);
  for (const road of roads) {
    exits[road[0]].push(road);
    exits[road[1]].push(road);
  }
  const [parent, depth, distance] = Array.from({ length: 3 }, () => new Int32Array(towns));
  const order = [0];
  for (const town of order) {
    for (const [u, v, length] of exits[town]) {
      const next = u + v - town;
      if (next === parent[town]) continue;
      parent[next] = town;
      depth[next] = depth[town] + 1;
      distance[next] = distance[town] + length;
      order.push(next);
    }
  }
  // The ancestors 2^k roads up, the longest jump first.
  const jumps = [parent];
  while (2 ** jumps.length < towns) jumps.unshift(jumps[0].map((above) => jumps[0][above]));

  /** How far the routes from town 0 to `a` and to `b` run together. */
  const together = (a: number, b: number): number => {
    if (depth[a] < depth[b]) return together(b, a);
    for (const jump of jumps) if (depth[jump[a]] >= depth[b]) a = jump[a];
    if (a === b) return distance[a];
    for (const jump of jumps) {
      if (jump[a] === jump[b]) continue;
      a = jump[a];
      b = jump[b];
    }
    return distance[parent[a]];
  };
  return pairs.map(([a, b, c, d]) =>
    Math.abs(together(a, c) + together(b, d) - together(a, d) - together(b, c))
  );
}
