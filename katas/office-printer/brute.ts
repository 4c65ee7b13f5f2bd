// Prints page by page. O(sum of pages) time.
export function finishTimes(pages: number[]): number[] {
  const times = pages.map(() => 0);
  const queue = pages.map((left, job) => ({ job, left }));
  for (let second = 1; queue.length > 0; second++) {
    const { job, left } = queue.shift()!;
    if (left > 1) queue.push({ job, left: left - 1 });
    else times[job] = second;
  }
  return times;
}
