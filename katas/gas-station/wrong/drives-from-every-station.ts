// TLE: Driving the lap from every station takes quadratic time. One failure rules out many starts.
export function canCompleteCircuit(gas: number[], cost: number[]): number {
  return gas.findIndex((_, start) => {
    let tank = 0;
    for (let leg = 0; leg < gas.length && tank >= 0; leg++) {
      const station = (start + leg) % gas.length;
      tank += gas[station] - cost[station];
    }
    return tank >= 0;
  });
}
