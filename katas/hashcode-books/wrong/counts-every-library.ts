// WA: The first line counts all the libraries, not only those that are listed.
import { readFileSync } from "node:fs";

const [[, libraries, days], , ...rows] = readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));
const lines = [`${libraries}`];
for (let library = 0, day = 0; library < libraries; library++) {
  const [count, signUpDays] = rows[2 * library];
  day += signUpDays;
  if (day < days) lines.push(`${library} ${count}`, rows[2 * library + 1].join(" "));
}
console.log(lines.join("\n"));
