// WA: The first line counts the schedules that follow, not all the city's intersections.
import { readFileSync } from "node:fs";

const rows = readFileSync(0, "utf8").trim().split("\n").map((row) => row.split(" "));
const streets = rows.slice(1, 1 + Number(rows[0][2]));
const used = new Set(rows.slice(1 + streets.length).flatMap((route) => route.slice(1, -1)));

const cycles = Map.groupBy(streets.filter(([, , name]) => used.has(name)), ([, to]) => to);
const blocks = [...cycles].map(([intersection, turns]) =>
  [intersection, turns.length, ...turns.map(([, , name]) => `${name} 1`)].join("\n")
);
console.log([rows[0][1], ...blocks].join("\n"));
