import { type CheckArgs, type CheckResult, ensure, Reader } from "@judge";

export function check({ input, expected, actual }: CheckArgs): CheckResult {
  const hasOrder = expected.trim() !== "-1";
  if (actual.trim() === "-1") return !hasOrder || "got -1, but an order keeps all the rules";
  const [n, m, ...rules] = input.trim().split(/\s+/).map(Number);
  const turns = readTurns(actual, n);
  for (let rule = 0; rule < m; rule++) {
    const [before, after] = rules.slice(2 * rule, 2 * rule + 2);
    if (turns[before] > turns[after]) return `course ${before} must come before course ${after}`;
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
    const course = read.int("a course", 1, n);
    ensure(turns[course] === 0, `course ${course} is taken twice`);
    turns[course] = turn;
  }
  read.end();
  return turns;
}
