// Check the count, then fly the sleigh through the actions and stop at the first that is malformed
// or breaks a rule. With a running weight and a map of names, each action costs O(1), so the time
// is linear in the input. The rules are those that score the Santa kata: ../hashcode-santa/rules/.
import { readFileSync } from "node:fs";
import { verdict } from "./verdict.ts";

console.log(verdict(readFileSync(0, "utf8")));
