import { Rejection, type ValidateArgs } from "@judge";
import { readCity } from "./rules/city.ts";

export function validate({ input }: ValidateArgs): void {
  const { intersections, streets, routes } = readCity(input);
  const links = new Set<number>();
  streets.forEach(({ name, from, to }, index) => {
    const refuse = (reason: string): never => {
      throw new Rejection(reason, 2 + index);
    };
    if (!/^[a-z-]{3,30}$/.test(name)) refuse("a street's name must be 3 to 30 of a to z and -");
    if (from === to) refuse(`${name} ends where it starts`);
    if (links.has(from * intersections + to)) refuse(`two streets lead from ${from} to ${to}`);
    links.add(from * intersections + to);
  });
  for (const end of ["from", "to"] as const) {
    const served = new Set(streets.map((street) => street[end]));
    for (let intersection = 0; intersection < intersections; intersection++) {
      if (served.has(intersection)) continue;
      throw new Rejection(`no street leads ${end} intersection ${intersection}`, 1);
    }
  }
  routes.forEach((route, car) => {
    const crossed = route.slice(0, -1).map((street) => streets[street].to);
    if (new Set(crossed).size === crossed.length) return;
    throw new Rejection("the route crosses an intersection twice", 2 + streets.length + car);
  });
}
