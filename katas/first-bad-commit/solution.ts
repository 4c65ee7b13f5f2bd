/**
 * Binary search. The first bad commit is always among `earliest` to `latest`, and testing the middle
 * one leaves at most half of them, rounded up. O(log N) tests and time.
 */
import process from "node:process";
import { createInterface } from "node:readline";

const replies = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function nextReply(): Promise<string> {
  return (await replies.next()).value ?? "";
}

async function isBad(commit: number): Promise<boolean> {
  console.log(`? ${commit}`);
  return await nextReply() === "bad";
}

async function firstBadCommit(commits: number): Promise<number> {
  let earliest = 1;
  let latest = commits;
  while (earliest < latest) {
    const middle = Math.floor((earliest + latest) / 2);
    if (await isBad(middle)) latest = middle;
    else earliest = middle + 1;
  }
  return earliest;
}

console.log(`! ${await firstBadCommit(Number(await nextReply()))}`);
