// WA: A green lasts at least a second; leave a street out of the schedule to keep it red.
import { readFileSync } from "node:fs";

const rows = readFileSync(0, "utf8").trim().split("\n").map((row) => row.split(" "));
const streets = rows.slice(1, 1 + Number(rows[0][2]));
const used = new Set(rows.slice(1 + streets.length).flatMap((route) => route.slice(1, -1)));

const cycles = Map.groupBy(streets, ([, to]) => to);
const blocks = [...cycles].map(([intersection, turns]) => {
  const greens = turns.map(([, , name]) => `${name} ${used.has(name) ? 1 : 0}`);
  return [intersection, turns.length, ...greens].join("\n");
});
console.log([cycles.size, ...blocks].join("\n"));
