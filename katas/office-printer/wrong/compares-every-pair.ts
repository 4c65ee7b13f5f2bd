// TLE: Adding up what every other job prints first takes quadratic time.
export function finishTimes(pages: number[]): number[] {
  return pages.map((own, job) =>
    pages.reduce((time, theirs, other) => time + Math.min(theirs, other <= job ? own : own - 1), 0)
  );
}
