// WA: A child passed in the middle of a Float is not in range; end the Float there.
import { readFileSync } from "node:fs";

const rows = readFileSync(0, "utf8").trim().split("\n").map((row) => row.split(" "));
const [duration, , bandCount] = rows[0].map(Number);
const [maxWeight, cap] = rows[1].map(Number);
const gifts = rows.slice(1 + bandCount).map(([name, , weight, c, r]) => (
  { name, weight: Number(weight), c: Number(c), r: Number(r) }
));

const onTheWay = gifts.filter(({ c, r }) => r === 0 && c > 0 && c <= cap * duration)
  .filter(({ weight }) => weight < maxWeight).slice(0, 1);
const actions = [
  "LoadCarrots 1",
  ...onTheWay.map(({ name }) => `LoadGift ${name}`),
  `AccRight ${cap}`,
  `Float ${duration}`,
  ...onTheWay.map(({ name }) => `DeliverGift ${name}`),
];
console.log([actions.length, ...actions].join("\n"));
