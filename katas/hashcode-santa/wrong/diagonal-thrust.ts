// WA: The sleigh accelerates along one axis at a time; put a Float between two accelerations.
import { readFileSync } from "node:fs";

const rows = readFileSync(0, "utf8").trim().split("\n").map((row) => row.split(" "));
const [duration, , bandCount] = rows[0].map(Number);
const [maxWeight, cap] = rows[1].map(Number);
const gifts = rows.slice(1 + bandCount).map(([name, , weight, c, r]) => (
  { name, weight: Number(weight), c: Number(c), r: Number(r) }
));

const actions: string[] = [];
for (let seconds = 1; seconds <= duration && actions.length === 0; seconds++) {
  const isHit = (place: number): boolean =>
    place % seconds === 0 && Math.abs(place) <= cap * seconds;
  const gift = gifts.find(({ c, r, weight }) => isHit(c) && isHit(r) && weight + 2 <= maxWeight);
  if (!gift) continue;
  actions.push(
    "LoadCarrots 2",
    `LoadGift ${gift.name}`,
    `${gift.c < 0 ? "AccLeft" : "AccRight"} ${Math.abs(gift.c) / seconds}`,
    `${gift.r < 0 ? "AccDown" : "AccUp"} ${Math.abs(gift.r) / seconds}`,
    `Float ${seconds}`,
    `DeliverGift ${gift.name}`,
  );
}
console.log([actions.length, ...actions].join("\n"));
