// WA: A line starts with the number of its rides, not with the vehicle's number.
import { readFileSync } from "node:fs";

const [, , vehicles, rides] = readFileSync(0, "utf8").split(/\s+/, 4).map(Number);
for (let vehicle = 0; vehicle < vehicles; vehicle++) {
  const route = [...Array(rides).keys()].filter((ride) => ride % vehicles === vehicle);
  console.log([vehicle, ...route].join(" "));
}
