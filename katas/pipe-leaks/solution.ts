// The pipe's ends give the outer leaks. The middle of two known leaks hears a new one, which splits
// the gap, or shows that the gap is empty. At most 4K listens, and O(K) space.
import process from "node:process";
import { createInterface } from "node:readline";

const replies = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function nextReply(): Promise<string> {
  return (await replies.next()).value ?? "";
}

async function listen(position: number): Promise<number> {
  console.log(`? ${position}`);
  return Number(await nextReply());
}

async function leaksBetween(left: number, right: number): Promise<number[]> {
  if (right - left < 2) return [];
  const middle = (left + right) / 2;
  for (const spot of new Set([Math.floor(middle), Math.ceil(middle)])) {
    const distance = await listen(spot);
    if (distance === Math.min(spot - left, right - spot)) continue;
    const leak = await listen(spot - distance) === 0 ? spot - distance : spot + distance;
    return [...await leaksBetween(left, leak), leak, ...await leaksBetween(leak, right)];
  }
  return [];
}

const [length] = (await nextReply()).split(" ").map(Number);
const first = 1 + await listen(1);
const last = length - await listen(length);
const leaks = new Set([first, ...await leaksBetween(first, last), last]);
console.log(`! ${[...leaks].join(" ")}`);
