// WA: Each vehicle picks its best ride, even one that another vehicle has taken.
import { readFileSync } from "node:fs";

const [[, , vehicles], ...rides] = readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));
const distances = rides.map(([row, column]) => row + column);
const nearest = distances.indexOf(Math.min(...distances));
for (let vehicle = 0; vehicle < vehicles; vehicle++) console.log(`1 ${nearest}`);
