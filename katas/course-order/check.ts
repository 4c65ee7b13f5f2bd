import { type CheckArgs, type CheckResult, ensure, Reader, Rejection } from "@judge";

// A reason names a course by its place in the answer, since `findOrder` numbers courses from 0.
export function check({ input, expected, actual }: CheckArgs): CheckResult {
  const hasOrder = expected.trim() !== "-1";
  if (actual.trim() === "-1") return !hasOrder || "got no order, but one keeps all the rules";
  const [n, m, ...rules] = input.trim().split(/\s+/).map(Number);
  const turns = readTurns(actual, n);
  for (let rule = 0; rule < m; rule++) {
    const [before, after] = rules.slice(2 * rule, 2 * rule + 2);
    if (turns[before] > turns[after]) {
      return `your ${nth(turns[before])} course must come before your ${nth(turns[after])}`;
    }
  }
  if (!hasOrder) throw new Error("the answer keeps every rule, but the expected output is -1");
  return true;
}

/** The turn, from 1 to `n`, on which each course is taken. */
function readTurns(answer: string, n: number): Int32Array {
  const read = new Reader(answer, { anyLayout: true });
  const turns = new Int32Array(n + 1);
  for (let turn = 1; turn <= n; turn++) {
    ensure(!read.atEnd(), `the order has only ${turn - 1} of the ${n} courses`);
    const course = read.int("a course", -Infinity, Infinity);
    if (course < 1 || course > n) throw new Rejection(`your ${nth(turn)} course does not exist`);
    if (turns[course] > 0) {
      throw new Rejection(`your ${nth(turn)} course repeats your ${nth(turns[course])}`);
    }
    turns[course] = turn;
  }
  ensure(read.atEnd(), `the order goes on after all ${n} courses`);
  return turns;
}

function nth(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${!isTeen && ["th", "st", "nd", "rd"][place % 10] || "th"}`;
}
