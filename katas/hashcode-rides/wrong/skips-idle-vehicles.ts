// WA: A vehicle with no rides still needs its line, which is 0.
import { readFileSync } from "node:fs";

const [[, , vehicles], ...rides] = readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));
const routes = Array.from({ length: vehicles }, (): number[] => []);
const startingAtOnce = [...rides.keys()].filter((ride) => rides[ride][4] === 0);
startingAtOnce.forEach((ride, turn) => routes[turn % vehicles].push(ride));
for (const route of routes) if (route.length > 0) console.log([route.length, ...route].join(" "));
