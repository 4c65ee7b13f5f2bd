// Sweeps the queries from left to right, with a heap of the intervals that have begun, smallest on
// top. O(n log n + q log q) time, O(n + q) space.
export function minInterval(intervals: number[][], queries: number[]): number[] {
  const byLeft = intervals.toSorted((a, b) => a[0] - b[0]);
  const begun = new SmallestFirst();
  const sizeAt = new Map<number, number>();
  let next = 0;
  for (const query of queries.toSorted((a, b) => a - b)) {
    for (; next < byLeft.length && byLeft[next][0] <= query; next++) {
      const [left, right] = byLeft[next];
      begun.push({ size: right - left + 1, right });
    }
    while (begun.top && begun.top.right < query) begun.pop();
    sizeAt.set(query, begun.top?.size ?? -1);
  }
  return queries.map((query) => sizeAt.get(query)!);
}

interface Span {
  size: number;
  right: number;
}

/** A binary heap. */
class SmallestFirst {
  readonly #spans: Span[] = [];

  get top(): Span | undefined {
    return this.#spans[0];
  }

  push(span: Span): void {
    const spans = this.#spans;
    let place = spans.length;
    while (place > 0) {
      const parent = (place - 1) >> 1;
      if (spans[parent].size <= span.size) break;
      spans[place] = spans[parent];
      place = parent;
    }
    spans[place] = span;
  }

  pop(): void {
    const spans = this.#spans;
    const last = spans.pop()!;
    if (spans.length === 0) return;
    let place = 0;
    for (let child = 1; child < spans.length; child = 2 * place + 1) {
      if (child + 1 < spans.length && spans[child + 1].size < spans[child].size) child++;
      if (last.size <= spans[child].size) break;
      spans[place] = spans[child];
      place = child;
    }
    spans[place] = last;
  }
}
