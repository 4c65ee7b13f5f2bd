// TLE: There are exponentially many sets of gaps, even if each is decided only once.
export { winningMoves } from "../brute.ts";
