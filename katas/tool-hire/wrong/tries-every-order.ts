// TLE: Eighteen jobs have over 10^15 orders, but only 2^18 sets of jobs that can be done so far.
export { leastHire } from "../brute.ts";
