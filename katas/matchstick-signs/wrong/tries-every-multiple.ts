// TLE: The range can hold 10^18 multiples, so they cannot be tried one at a time.
export { countSigns } from "../brute.ts";
