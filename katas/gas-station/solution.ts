// When the tank runs dry, no station since the start would have done better, so the next candidate
// is the one after. The last candidate works if there is enough fuel in all. O(n) time, O(1) space.
export function canCompleteCircuit(gas: number[], cost: number[]): number {
  let [start, tank, total] = [0, 0, 0];
  for (const [station, fuel] of gas.entries()) {
    const gain = fuel - cost[station];
    total += gain;
    tank += gain;
    if (tank < 0) [start, tank] = [station + 1, 0];
  }
  return total >= 0 ? start : -1;
}
