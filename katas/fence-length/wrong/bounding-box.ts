// WA: You measure the rectangle around the trees, but a fence that cuts its corners is shorter.
export function solution(trees: number[][]): number {
  const span = (axis: number): number => {
    const sorted = trees.map((tree) => tree[axis]).sort((a, b) => a - b);
    return sorted[sorted.length - 1] - sorted[0];
  };
  return 2 * (span(0) + span(1));
}
