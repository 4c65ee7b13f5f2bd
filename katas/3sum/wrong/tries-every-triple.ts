// TLE: Trying every three positions takes cubic time.
export function threeSum(nums: number[]): number[][] {
  const triples = new Map<string, number[]>();
  for (let i = 0; i < nums.length; i++) {
    for (let j = i + 1; j < nums.length; j++) {
      for (let k = j + 1; k < nums.length; k++) {
        if (nums[i] + nums[j] + nums[k] !== 0) continue;
        const triple = [nums[i], nums[j], nums[k]];
        triples.set(triple.toSorted().join(), triple);
      }
    }
  }
  return [...triples.values()];
}
