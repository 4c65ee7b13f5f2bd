import type { City } from "../rules/city.ts";

/**
 * Every passage of a car through an intersection, numbered car by car along the routes. All arrays
 * but `firstOf` are by crossing.
 */
export interface Crossings {
  readonly count: number;
  readonly streetsUsed: number;
  /** By car, with one more entry that ends the last car's. */
  readonly firstOf: Int32Array;
  readonly car: Int32Array;
  /** The street at whose end the car waits. */
  readonly street: Int32Array;
  /** The seconds of driving from here to the car's finish. */
  readonly remaining: Int32Array;
}

export function crossingsOf({ routes, streets }: City): Crossings {
  const firstOf = new Int32Array(routes.length + 1);
  routes.forEach((route, car) => firstOf[car + 1] = firstOf[car] + route.length - 1);
  const count = firstOf[routes.length];
  const [car, street, remaining] = [0, 1, 2].map(() => new Int32Array(count));
  routes.forEach((route, index) => {
    for (let step = route.length - 2, seconds = 0; step >= 0; step--) {
      const crossing = firstOf[index] + step;
      car[crossing] = index;
      street[crossing] = route[step];
      remaining[crossing] = seconds += streets[route[step + 1]].length;
    }
  });
  return { count, streetsUsed: new Set(street).size, firstOf, car, street, remaining };
}
