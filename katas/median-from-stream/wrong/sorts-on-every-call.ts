// TLE: All the numbers are sorted again for each median.
export class MedianFinder {
  readonly #seen: number[] = [];

  addNum(num: number): void {
    this.#seen.push(num);
  }

  findMedian(): number {
    const sorted = this.#seen.toSorted((a, b) => a - b);
    return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  }
}
