// TLE: Comparing the whole clip at every offset takes over 10^10 steps.
export { mismatches } from "../brute.ts";
