// Tries every number of copies of every candidate, and keeps the mixes that have the right sum.
export function combinationSum(candidates: number[], target: number): number[][] {
  const sum = (mix: number[]): number => mix.reduce((a, b) => a + b, 0);
  let mixes: number[][] = [[]];
  for (const candidate of candidates) {
    const runs = Array.from({ length: target + 1 }, (_, copies) => Array(copies).fill(candidate));
    mixes = mixes.flatMap((mix) => runs.map((run) => mix.concat(run)))
      .filter((mix) => sum(mix) <= target);
  }
  return mixes.filter((mix) => sum(mix) === target);
}
