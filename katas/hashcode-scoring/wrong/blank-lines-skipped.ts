// WA: A blank line before the last action is an action line, and a malformed one.
import { readFileSync } from "node:fs";

const rows = readFileSync(0, "utf8").trimEnd().split("\n").filter((row) => row.trim());
const words = (row: string): string[] => row.trim().split(/\s+/);
const [duration, range, bandCount, giftCount] = words(rows[0]).map(Number);
const bands = rows.slice(1, 1 + bandCount).map((row) => words(row).map(Number));
const gifts = new Map(
  rows.slice(1 + bandCount, 1 + bandCount + giftCount).map((row) => {
    const [, score, weight, c, r] = words(row).map(Number);
    return [words(row)[0], { score, weight, c, r, place: "base" }];
  }),
);
const [count = "", ...actions] = rows.slice(1 + bandCount + giftCount);
const directions = new Map(
  Object.entries({ AccUp: [0, 1], AccDown: [0, -1], AccLeft: [-1, 0], AccRight: [1, 0] }),
);
let [time, c, r, vc, vr, carrots, cargo, score] = [0, 0, 0, 0, 0, 0, 0, 0];
let mayAccelerate = true;

function isNear(to: { c: number; r: number }): boolean {
  return Math.hypot(to.c - c, to.r - r) <= range;
}

function perform([action, argument = "", ...extra]: string[]): boolean {
  const gift = gifts.get(argument);
  const amount = /^\d+$/.test(argument) ? Number(argument) : NaN;
  const direction = directions.get(action);
  if (extra.length > 0) return false;
  if (action === "LoadGift" && gift?.place === "base" && isNear({ c: 0, r: 0 })) {
    gift.place = "sleigh";
    cargo += gift.weight;
  } else if (action === "DeliverGift" && gift?.place === "sleigh" && isNear(gift)) {
    gift.place = "child";
    cargo -= gift.weight;
    score += gift.score;
  } else if (action === "LoadCarrots" && amount >= 1 && amount <= 1e6 && isNear({ c: 0, r: 0 })) {
    carrots += amount;
  } else if (action === "Float" && amount >= 1 && time + amount <= duration) {
    [time, c, r, mayAccelerate] = [time + amount, c + vc * amount, r + vr * amount, true];
  } else if (direction && mayAccelerate && carrots > 0) {
    const cap = bands.find(([top]) => cargo + carrots <= top)?.[1] ?? 0;
    carrots--;
    [vc, vr, mayAccelerate] = [vc + direction[0] * amount, vr + direction[1] * amount, false];
    return amount <= cap;
  } else return false;
  return true;
}

if (!/^\s*\d+\s*$/.test(count) || Number(count) !== actions.length || actions.length > 1e6) {
  console.log("invalid 1");
} else {
  const offence = actions.findIndex((row) => !perform(words(row)));
  console.log(offence < 0 ? String(score) : `invalid ${offence + 2}`);
}
