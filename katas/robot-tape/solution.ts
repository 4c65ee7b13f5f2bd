// A segment tree holds each stretch's net shift and how far it reaches each way. Mirroring a stretch
// negates these, and reaches its halves only when needed. O(n + q log n) time and O(n) space.
export function cellsVisited(moves: string, edits: number[][]): number[] {
  const program = new Stretch(moves, [0, moves.length - 1]);
  return edits.map(([first, last]) => {
    program.edit(first, last);
    return program.leftReach + program.rightReach + 1;
  });
}

class Stretch {
  shift = 0;
  leftReach = 0;
  rightReach = 0;
  readonly #first: number;
  readonly #last: number;
  readonly #early?: Stretch;
  readonly #late?: Stretch;
  #owesMirror = false;

  constructor(moves: string, [first, last]: [number, number]) {
    this.#first = first;
    this.#last = last;
    if (first === last) {
      this.shift = this.rightReach = 1;
      if (moves[first] === "L") this.#mirror();
      return;
    }
    const middle = (first + last) >> 1;
    this.#early = new Stretch(moves, [first, middle]);
    this.#late = new Stretch(moves, [middle + 1, last]);
    this.#join(this.#early, this.#late);
  }

  edit(first: number, last: number): void {
    if (last < this.#first || this.#last < first) return;
    if (first <= this.#first && this.#last <= last) return this.#mirror();
    for (const half of [this.#early!, this.#late!]) {
      if (this.#owesMirror) half.#mirror();
      half.edit(first, last);
    }
    this.#owesMirror = false;
    this.#join(this.#early!, this.#late!);
  }

  #mirror(): void {
    this.shift = 0 - this.shift;
    [this.leftReach, this.rightReach] = [this.rightReach, this.leftReach];
    this.#owesMirror = !this.#owesMirror;
  }

  #join(early: Stretch, late: Stretch): void {
    this.shift = early.shift + late.shift;
    this.leftReach = Math.max(early.leftReach, late.leftReach - early.shift);
    this.rightReach = Math.max(early.rightReach, late.rightReach + early.shift);
  }
}
