// WA: A street's light belongs to the intersection where it ends, not the one where it starts.
import { readFileSync } from "node:fs";

const rows = readFileSync(0, "utf8").trim().split("\n").map((row) => row.split(" "));
const streets = rows.slice(1, 1 + Number(rows[0][2]));

const cycles = Map.groupBy(streets, ([from]) => from);
const blocks = [...cycles].map(([intersection, turns]) =>
  [intersection, turns.length, ...turns.map(([, , name]) => `${name} 1`)].join("\n")
);
console.log([cycles.size, ...blocks].join("\n"));
