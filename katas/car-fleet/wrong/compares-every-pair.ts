// TLE: Comparing each car with every other takes quadratic time. Sort them by position first.
export function carFleet(target: number, position: number[], speed: number[]): number {
  const arrivals = position.map((start, car) => (target - start) / speed[car]);
  return position.filter((start, car) =>
    !position.some((ahead, other) => ahead > start && arrivals[other] >= arrivals[car])
  ).length;
}
