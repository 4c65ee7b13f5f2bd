import type { Point, Scenario } from "../rules/scenario.ts";

/** What one second adds to the velocity. At least one of its parts is 0. */
export type Thrust = Point;

export const COAST: Thrust = { c: 0, r: 0 };

export interface Motion {
  readonly position: Point;
  readonly velocity: Point;
}

export function strength({ c, r }: Point): number {
  return Math.abs(c) + Math.abs(r);
}

/** How many of `thrusts` eat a carrot. */
export function carrotsFor(thrusts: readonly Thrust[]): number {
  return thrusts.filter(strength).length;
}

export function isWithin(range: number, [from, to]: [Point, Point]): boolean {
  return (to.c - from.c) ** 2 + (to.r - from.r) ** 2 <= range ** 2;
}

/** The most that a sleigh may weigh and still accelerate by `amount`: 0 if none may. */
export function capacityAt({ bands }: Scenario, amount: number): number {
  return bands.findLast((band) => band.maxAcceleration >= amount)?.maxWeight ?? 0;
}

/** One second later. */
export function after({ position, velocity }: Motion, thrust: Thrust): Motion {
  const [c, r] = [velocity.c + thrust.c, velocity.r + thrust.r];
  return { position: { c: position.c + c, r: position.r + r }, velocity: { c, r } };
}

/** Where the sleigh is now, and after each of `thrusts`. */
export function pathOf(from: Motion, thrusts: readonly Thrust[]): Point[] {
  let motion = from;
  return [from.position, ...thrusts.map((thrust) => (motion = after(motion, thrust)).position)];
}

/** The thrusts that bring the sleigh to rest, always against its faster axis. */
export function braking({ c, r }: Point, cap: number): Thrust[] {
  const against = (speed: number): number => Math.max(-cap, Math.min(cap, 0 - speed));
  const thrusts: Thrust[] = [];
  while (c !== 0 || r !== 0) {
    const thrust = Math.abs(c) >= Math.abs(r) ? { c: against(c), r: 0 } : { c: 0, r: against(r) };
    thrusts.push(thrust);
    c += thrust.c;
    r += thrust.r;
  }
  return thrusts;
}
