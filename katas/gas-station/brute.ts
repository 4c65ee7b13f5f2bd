// Drives the lap from every station. O(n²) time.
export function canCompleteCircuit(gas: number[], cost: number[]): number {
  const gains = gas.map((fuel, station) => fuel - cost[station]);
  return gains.findIndex((_, start) => {
    let tank = 0;
    return [...gains.slice(start), ...gains.slice(0, start)].every((gain) => (tank += gain) >= 0);
  });
}
