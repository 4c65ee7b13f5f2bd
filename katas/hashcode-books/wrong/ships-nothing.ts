// WA: A library with no new books is still listed; a sign-up must ship at least one.
import { readFileSync } from "node:fs";

const [[, libraries], , ...rows] = readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));
const shipped = new Set<number>();
const lines = [`${libraries}`];
for (let library = 0; library < libraries; library++) {
  const books = rows[2 * library + 1].filter((book) => !shipped.has(book));
  for (const book of books) shipped.add(book);
  lines.push(`${library} ${books.length}`, books.join(" "));
}
console.log(lines.join("\n"));
