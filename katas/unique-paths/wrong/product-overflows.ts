// WA: The binomial coefficient fits in 32 bits, but the products on the way to it do not.
export function uniquePaths(m: number, n: number): number {
  let paths = 1;
  for (let down = 1; down < m; down++) paths = Math.trunc(Math.imul(paths, n - 1 + down) / down);
  return paths;
}
