// Sorts, and strips both ends until at most two numbers are left. O(n²) time a call.
export class MedianFinder {
  readonly #seen: number[] = [];

  addNum(num: number): void {
    this.#seen.push(num);
  }

  findMedian(): number {
    let middle = this.#seen.toSorted((a, b) => a - b);
    while (middle.length > 2) middle = middle.slice(1, -1);
    return middle.reduce((a, b) => a + b) / middle.length;
  }
}
