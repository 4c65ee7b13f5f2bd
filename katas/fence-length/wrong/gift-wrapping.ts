// TLE: Scanning all trees for each corner is slow when most are corners; sort, and use a stack.
export function solution(trees: number[][]): number {
  const start = trees.reduce((a, b) => (a[0] - b[0] || a[1] - b[1]) <= 0 ? a : b);
  let [x, y] = start;
  let length = 0;
  do {
    let [east, north] = [0, 0];
    for (const tree of trees) {
      const treeEast = tree[0] - x;
      const treeNorth = tree[1] - y;
      const leftness = east * treeNorth - north * treeEast;
      if (
        leftness < 0 ||
        (leftness === 0 && Math.hypot(treeEast, treeNorth) > Math.hypot(east, north))
      ) {
        [east, north] = [treeEast, treeNorth];
      }
    }
    length += Math.hypot(east, north);
    [x, y] = [x + east, y + north];
  } while (x !== start[0] || y !== start[1]);
  return length;
}
