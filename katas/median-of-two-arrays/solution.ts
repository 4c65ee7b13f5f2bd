// Binary search finds how many numbers of the shorter list are in the lower half of all the
// numbers.
// O(log min(m, n)) time and O(1) space.
export function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  const [shorter, longer] = nums1.length <= nums2.length ? [nums1, nums2] : [nums2, nums1];
  const total = shorter.length + longer.length;
  const half = Math.floor(total / 2);
  let low = 0;
  let high = shorter.length;
  while (low < high) {
    const taken = Math.floor((low + high) / 2);
    if (shorter[taken] < longer[half - taken - 1]) low = taken + 1;
    else high = taken;
  }
  const [cut, otherCut] = [low, half - low];
  const above = Math.min(shorter[cut] ?? Infinity, longer[otherCut] ?? Infinity);
  if (total % 2 === 1) return above;
  const below = Math.max(shorter[cut - 1] ?? -Infinity, longer[otherCut - 1] ?? -Infinity);
  return (below + above) / 2;
}
