/**
 * Union-find: each circle is a tree whose root is its leader. Hanging the smaller tree under the
 * larger keeps every tree at most log n deep. Time O(n + m log n), memory O(n + m).
 */
export function solution(n: number, friendships: number[][]): number[][] {
  const parents = Int32Array.from({ length: n + 1 }, (_, child) => child);
  const sizes = new Int32Array(n + 1).fill(1);
  let circles = n;
  let largest = 0;
  return friendships.map(([a, b]) => {
    let kept = leaderOf(parents, a);
    let joining = leaderOf(parents, b);
    if (kept !== joining) {
      if (sizes[kept] < sizes[joining]) [kept, joining] = [joining, kept];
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
