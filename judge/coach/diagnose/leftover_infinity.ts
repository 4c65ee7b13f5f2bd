import type { CaseResult } from "../../engine/result.ts";
import { missOf, pairsOf } from "./common_slip.ts";
import type { Mistake } from "./mistake.ts";

const INFINITY = /^[-+]?inf(inity)?$/i;
/** What integer code writes for infinity. Past 2^53, neighbours count as the same number. */
const STAND_INS = [
  1e9,
  2e9,
  1e18,
  0x3f3f3f3f,
  2 ** 30,
  2 ** 31,
  2 ** 53,
  2 ** 62,
  2 ** 63,
  Number.MAX_VALUE,
];
/** How statements say that there is no answer. */
const NO_ANSWER = /^(-1|0|[a-z]+)$/i;

/** Every wrong token is the value that a search starts from, where one word for "none" is wanted. */
export function leftoverInfinity(results: CaseResult[]): Mistake | undefined {
  const misses = results.filter(({ verdict }) => verdict === "WA").flatMap(missOf);
  const differing = pairsOf(misses).filter(([expected, actual]) => expected !== actual);
  if (differing.length === 0) return undefined;
  const [[wanted, got]] = differing;
  if (!NO_ANSWER.test(wanted) || INFINITY.test(wanted)) return undefined;
  if (differing.some(([other, token]) => other !== wanted || !isInfinite(token))) return undefined;
  const given = INFINITY.test(got) ? "infinity" : `${got}, which looks like your infinity,`;
  return {
    name: "infinity",
    sentence: `You answer ${given} where ${wanted} is wanted. ` +
      `If the starting value was never replaced, answer ${wanted}.`,
  };
}

function isInfinite(token: string): boolean {
  const size = Math.abs(Number(token));
  return INFINITY.test(token) || STAND_INS.some((value) => Math.abs(size - value) <= 1);
}
