import { readFileSync } from "node:fs";
import { naiveVerdict } from "./naive_verdict.ts";

console.log(naiveVerdict(readFileSync(0, "utf8")));
