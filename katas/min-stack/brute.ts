// Sorts the whole stack to find its minimum.
export class MinStack {
  private values: number[] = [];

  push(val: number): void {
    this.values.push(val);
  }

  pop(): void {
    this.values.pop();
  }

  top(): number {
    return this.values[this.values.length - 1];
  }

  getMin(): number {
    return this.values.toSorted((a, b) => a - b)[0];
  }
}
