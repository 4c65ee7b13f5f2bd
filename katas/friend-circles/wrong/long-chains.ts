// TLE: The chains to the leaders grow long; hang the smaller circle under the larger one.
export function solution(n: number, friendships: number[][]): number[][] {
  const parents = Int32Array.from({ length: n + 1 }, (_, child) => child);
  const sizes = new Int32Array(n + 1).fill(1);
  let circles = n;
  let largest = 0;
  return friendships.map(([a, b]) => {
    const kept = leaderOf(parents, a);
    const joining = leaderOf(parents, b);
    if (kept !== joining) {
      parents[joining] = kept;
      sizes[kept] += sizes[joining];
      largest = Math.max(largest, sizes[kept]);
      circles--;
    }
    return [circles, largest];
  });
}

function leaderOf(parents: Int32Array, child: number): number {
  while (parents[child] !== child) child = parents[child];
  return child;
}
