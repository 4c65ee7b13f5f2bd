// Jobs finish in order of length. A job waits for the finished ones, for its full rounds, and for
// the jobs still ahead of it, which a Fenwick tree counts. O(n log n) time and O(n) space.
export function finishTimes(pages: number[]): number[] {
  const finished = new FenwickTree(pages.length);
  const times = new Array<number>(pages.length);
  let finishedPages = 0;
  let waiting = pages.length;
  for (const job of [...pages.keys()].sort((a, b) => pages[a] - pages[b])) {
    const ahead = job - finished.countBefore(job);
    times[job] = finishedPages + waiting * (pages[job] - 1) + ahead + 1;
    finished.mark(job);
    finishedPages += pages[job];
    waiting--;
  }
  return times;
}

class FenwickTree {
  readonly #counts: Int32Array;

  constructor(size: number) {
    this.#counts = new Int32Array(size);
  }

  mark(position: number): void {
    for (let node = position + 1; node < this.#counts.length; node += node & -node) {
      this.#counts[node]++;
    }
  }

  countBefore(position: number): number {
    let count = 0;
    for (let node = position; node; node -= node & -node) count += this.#counts[node];
    return count;
  }
}
