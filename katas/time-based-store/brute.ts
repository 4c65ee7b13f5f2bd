// Keeps one log of every set, and reads it backwards. O(n) time for get.
export class TimeMap {
  private log: { key: string; value: string; timestamp: number }[] = [];

  set(key: string, value: string, timestamp: number): void {
    this.log.push({ key, value, timestamp });
  }

  get(key: string, timestamp: number): string {
    return this.log.findLast((entry) => entry.key === key && entry.timestamp <= timestamp)?.value ??
      "";
  }
}
