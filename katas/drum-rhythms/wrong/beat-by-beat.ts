// TLE: A table with a row for each beat cannot reach 10^18 beats.
export { countRhythms } from "../brute.ts";
