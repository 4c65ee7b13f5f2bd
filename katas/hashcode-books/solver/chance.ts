/** A random integer from 0 to `count - 1`. */
export function below(count: number): number {
  return Math.random() * count | 0;
}

/** The most that a move may lose, by Metropolis's rule. */
export function allowance(temperature: number): number {
  return -temperature * Math.log(1 - Math.random());
}

/** From `from` to `to` geometrically, as `progress` goes from 0 to 1. */
export function slide([from, to]: readonly [number, number], progress: number): number {
  return from * (to / from) ** progress;
}
