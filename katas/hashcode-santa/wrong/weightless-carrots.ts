// WA: Carrots weigh 1 each, so they count toward the weight that sets the cap.
import { readFileSync } from "node:fs";

const rows = readFileSync(0, "utf8").trim().split("\n").map((row) => row.split(" "));
const [duration, , bandCount] = rows[0].map(Number);
const [maxWeight, cap] = rows[1].map(Number);
const gifts = rows.slice(1 + bandCount).map(([name, , weight, c, r]) => (
  { name, weight: Number(weight), c: Number(c), r: Number(r) }
));

const actions = [`LoadCarrots ${duration}`];
let load = 0;
for (const { name, weight } of gifts) {
  if (load + weight > maxWeight) continue;
  load += weight;
  actions.push(`LoadGift ${name}`);
}
actions.push(`AccRight ${cap}`, "Float 1");
console.log([actions.length, ...actions].join("\n"));
