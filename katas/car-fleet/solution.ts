// From the front backwards, a car leads a new fleet if it would arrive after the fleet ahead.
// O(n log n) time and O(n) space.
export function carFleet(target: number, position: number[], speed: number[]): number {
  const cars = position.map((start, car) => ({ start, arrival: (target - start) / speed[car] }));
  cars.sort((a, b) => b.start - a.start);
  let fleets = 0;
  let fleetArrival = 0;
  for (const { arrival } of cars) {
    if (arrival > fleetArrival) fleets++;
    fleetArrival = Math.max(fleetArrival, arrival);
  }
  return fleets;
}
