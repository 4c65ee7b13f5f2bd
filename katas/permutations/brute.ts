// Lists all nⁿ sequences, and keeps those with no repeat.
export function permute(nums: number[]): number[][] {
  let sequences: number[][] = [[]];
  for (const _ of nums) {
    sequences = sequences.flatMap((start) => nums.map((next) => [...start, next]));
  }
  return sequences.filter((sequence) => new Set(sequence).size === nums.length);
}
