// Beside each value stands the minimum of the stack up to it. O(1) time a call, O(n) space.
export class MinStack {
  private values: number[] = [];
  private minima: number[] = [];

  push(val: number): void {
    this.values.push(val);
    this.minima.push(Math.min(val, this.minima.at(-1) ?? val));
  }

  pop(): void {
    this.values.pop();
    this.minima.pop();
  }

  top(): number {
    return this.values.at(-1)!;
  }

  getMin(): number {
    return this.minima.at(-1)!;
  }
}
