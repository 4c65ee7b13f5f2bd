// WA: Trees with the same X are taken in any order; sort by X and then by Y.
interface Point {
  x: number;
  y: number;
}

export function solution(trees: number[][]): number {
  const sorted = trees.map(([x, y]) => ({ x, y })).sort((a, b) => a.x - b.x);
  return lengthOf(side(sorted)) + lengthOf(side(sorted.toReversed()));
}

function side(trees: Point[]): Point[] {
  const posts: Point[] = [];
  for (const tree of trees) {
    while (posts.length >= 2 && !turnsLeft(posts.slice(-2), tree)) posts.pop();
    posts.push(tree);
  }
  return posts;
}

function turnsLeft([from, via]: Point[], to: Point): boolean {
  return (via.x - from.x) * (to.y - from.y) > (via.y - from.y) * (to.x - from.x);
}

function lengthOf(posts: Point[]): number {
  let length = 0;
  for (let post = 1; post < posts.length; post++) length += distance(posts[post - 1], posts[post]);
  return length;
}

function distance(from: Point, to: Point): number {
  const [east, north] = [to.x - from.x, to.y - from.y];
  return Math.sqrt(east * east + north * north);
}
