// TLE: Walking each route road by road is too slow when the routes are long.
export function sharedLengths(roads: number[][], pairs: number[][]): number[] {
  const towns = Array.from(
    { length: roads.length + 1 },
    () => ({ exits: [] as number[][], parent: 0, depth: 0, length: 0, usedBy: -1 }),
  );
  for (const [u, v, length] of roads) {
    towns[u].exits.push([v, length]);
    towns[v].exits.push([u, length]);
  }
  const order = [0];
  for (const parent of order) {
    for (const [next, length] of towns[parent].exits) {
      if (next === towns[parent].parent) continue;
      Object.assign(towns[next], { parent, length, depth: towns[parent].depth + 1 });
      order.push(next);
    }
  }
  return pairs.map(([a, b, c, d], pair) => {
    let shared = 0;
    for (let [from, to] of [[a, b], [c, d]]) {
      while (from !== to) {
        if (towns[from].depth < towns[to].depth) [from, to] = [to, from];
        if (towns[from].usedBy === pair) shared += towns[from].length;
        towns[from].usedBy = pair;
        from = towns[from].parent;
      }
    }
    return shared;
  });
}
