// Counts the cars that meet no car ahead by the target, pair by pair and in integers. O(n²) time.
export function carFleet(target: number, position: number[], speed: number[]): number {
  const catches = (car: number, other: number): boolean => {
    const gap = position[other] - position[car];
    const gain = speed[car] - speed[other];
    // They meet at time gap / gain.
    return gap > 0 && gain > 0 && gap * speed[other] <= (target - position[other]) * gain;
  };
  return position.filter((_, car) => !position.some((_, other) => catches(car, other))).length;
}
