/** Adds up every step from one tree to another that has all the trees on its left or on itself. */
export function solution(trees: number[][]): number {
  const points = [...new Map(trees.map((tree) => [tree.join(), tree])).values()];
  let length = 0;
  for (const [fromX, fromY] of points) {
    for (const [toX, toY] of points) {
      const isSide = points.every(([x, y]) => {
        const leftness = (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
        const isBetween = (x - fromX) * (x - toX) + (y - fromY) * (y - toY) <= 0;
        return leftness > 0 || (leftness === 0 && isBetween);
      });
      if (isSide) length += Math.hypot(toX - fromX, toY - fromY);
    }
  }
  return length;
}
