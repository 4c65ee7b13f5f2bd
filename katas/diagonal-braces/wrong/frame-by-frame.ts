// TLE: There can be 10^100 frames, so they cannot be measured one at a time.
export { timberNeeded } from "../brute.ts";
