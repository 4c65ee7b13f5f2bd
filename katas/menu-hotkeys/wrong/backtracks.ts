// TLE: Backtracking tries exponentially many assignments before it gives up on a command.
export { keptCommands } from "../brute.ts";
