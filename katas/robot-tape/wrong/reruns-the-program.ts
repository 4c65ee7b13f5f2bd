// TLE: Running the whole program after every edit takes billions of steps.
export { cellsVisited } from "../brute.ts";
