// TLE: Searching all the points for each corner takes quadratic time for every count. Use a map.
export class DetectSquares {
  readonly #points: number[][] = [];

  add(point: number[]): void {
    this.#points.push(point);
  }

  count([x, y]: number[]): number {
    let squares = 0;
    for (const [otherX, otherY] of this.#points) {
      const ways = this.#copiesAt(x, otherY) * this.#copiesAt(otherX, y);
      if (otherX !== x && Math.abs(otherX - x) === Math.abs(otherY - y)) squares += ways;
    }
    return squares;
  }

  #copiesAt(x: number, y: number): number {
    return this.#points.filter((point) => point[0] === x && point[1] === y).length;
  }
}
