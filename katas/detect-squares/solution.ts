// A stored point in the same column fixes one side, and so two possible squares, whose other
// corners are looked up. add takes O(1) time, and count O(c) for c different points in the column.
export class DetectSquares {
  /** For each x, the number of copies at each y. */
  readonly #columns = new Map<number, Map<number, number>>();

  add([x, y]: number[]): void {
    const column = this.#columns.get(x) ?? new Map<number, number>();
    this.#columns.set(x, column.set(y, this.#copiesAt(x, y) + 1));
  }

  count([x, y]: number[]): number {
    let squares = 0;
    for (const [otherY, copies] of this.#columns.get(x) ?? []) {
      const side = Math.abs(otherY - y);
      if (side === 0) continue;
      for (const otherX of [x - side, x + side]) {
        squares += copies * this.#copiesAt(otherX, y) * this.#copiesAt(otherX, otherY);
      }
    }
    return squares;
  }

  #copiesAt(x: number, y: number): number {
    return this.#columns.get(x)?.get(y) ?? 0;
  }
}
