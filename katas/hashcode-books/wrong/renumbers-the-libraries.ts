// WA: After sorting, a library is printed by its new place, not by its number in the input.
import { readFileSync } from "node:fs";

const [[, count], , ...rows] = readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));
const libraries = Array.from({ length: count }, (_, library) => ({
  signUpDays: rows[2 * library][1],
  books: rows[2 * library + 1],
})).sort((a, b) => a.signUpDays - b.signUpDays);
const blocks = libraries.map(({ books }, place) => `${place} ${books.length}\n${books.join(" ")}`);
console.log([count, ...blocks].join("\n"));
