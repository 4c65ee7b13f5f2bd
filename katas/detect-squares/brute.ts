// Tries every three stored points as the corner above or below, beside and opposite. O(n³) a count.
export class DetectSquares {
  readonly #points: number[][] = [];

  add(point: number[]): void {
    this.#points.push(point);
  }

  count([x, y]: number[]): number {
    let squares = 0;
    for (const [ax, ay] of this.#points) {
      for (const [bx, by] of this.#points) {
        for (const [cx, cy] of this.#points) {
          const isRectangle = ax === x && by === y && cx === bx && cy === ay;
          if (isRectangle && cx !== x && Math.abs(cx - x) === Math.abs(cy - y)) squares++;
        }
      }
    }
    return squares;
  }
}
