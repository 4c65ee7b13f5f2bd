// Runs the machine. O(n · ticks) time.
export function lastReading(dials: number[], modulus: number, ticks: number): number {
  const shown = [...dials];
  for (let tick = 0; tick < ticks; tick++) {
    for (let i = 1; i < shown.length; i++) shown[i] = (shown[i] + shown[i - 1]) % modulus;
  }
  return shown.at(-1)!;
}
