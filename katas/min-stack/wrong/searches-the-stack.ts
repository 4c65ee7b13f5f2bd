// TLE: Searching the stack for its minimum takes O(n) time a call. Record it when you push.
export class MinStack {
  private values: number[] = [];

  push(val: number): void {
    this.values.push(val);
  }

  pop(): void {
    this.values.pop();
  }

  top(): number {
    return this.values.at(-1)!;
  }

  getMin(): number {
    return Math.min(...this.values);
  }
}
