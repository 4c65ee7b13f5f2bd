// A deque holds the positions in the window that no later number matches, so its front is the
// maximum.
// O(n) time and space.
export function maxSlidingWindow(nums: number[], k: number): number[] {
  const maxima: number[] = [];
  // The deque is the part from `front` on, since shift() can take O(n) time.
  const candidates: number[] = [];
  let front = 0;
  for (const [end, number] of nums.entries()) {
    while (candidates.length > front && nums[candidates.at(-1)!] <= number) candidates.pop();
    candidates.push(end);
    if (candidates[front] <= end - k) front++;
    if (end >= k - 1) maxima.push(nums[candidates[front]]);
  }
  return maxima;
}
