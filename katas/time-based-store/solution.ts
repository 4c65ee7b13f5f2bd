interface Version {
  timestamp: number;
  value: string;
}

// Each key's versions arrive in order of time, so binary search finds the one in force.
// O(1) time for set, O(log n) for get, and O(n) space.
export class TimeMap {
  private histories = new Map<string, Version[]>();

  set(key: string, value: string, timestamp: number): void {
    if (!this.histories.has(key)) this.histories.set(key, []);
    this.histories.get(key)!.push({ timestamp, value });
  }

  get(key: string, timestamp: number): string {
    const history = this.histories.get(key) ?? [];
    // The search ends on the first version that is too late.
    let low = 0;
    let high = history.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (history[middle].timestamp <= timestamp) low = middle + 1;
      else high = middle;
    }
    return low === 0 ? "" : history[low - 1].value;
  }
}
