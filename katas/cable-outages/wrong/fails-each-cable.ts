// TLE: Searching the whole grid again for every cable takes quadratic time.
export { housesCutOff } from "../brute.ts";
