import assert from "node:assert/strict";
import { Random } from "@judge";
import { generate } from "../generate.ts";
import { formatAnswer } from "../rules/answer.ts";
import { parseScenario } from "../rules/scenario.ts";
import { score } from "../score.ts";
import { Allotment } from "./allotment.ts";
import { catalogueOf, inTime } from "./catalogue.ts";
import { Cover } from "./cover.ts";
import { upperBound } from "./upper_bound.ts";

function* samples({ count, largest }) {
  for (let seed = 0; seed < count; seed++) {
    const random = new Random(seed);
    const input = generate({
      random,
      size: random.int(1, largest),
      group: "secret",
      shape: "random",
    });
    const scenario = parseScenario(input);
    yield { random, input, scenario, catalogue: catalogueOf(scenario) };
  }
}

/** The most points for an order, by Kuhn's matching of books to single places on a day's van. */
function byMatching({ libraries, scores, days }, order) {
  const places = order.flatMap((library) => {
    const { signUpDays, perDay, books } = libraries[library];
    return Array.from({ length: (days -= signUpDays) * perDay }, () => ({ books, book: -1 }));
  });
  const seat = (book, tried) =>
    places.some((place) => {
      if (tried.has(place) || !place.books.includes(book)) return false;
      tried.add(place);
      if (place.book >= 0 && !seat(place.book, tried)) return false;
      place.book = book;
      return true;
    });
  return [...scores.keys()].sort((a, b) => scores[b] - scores[a])
    .reduce((sum, book) => seat(book, new Set()) ? sum + scores[book] : sum, 0);
}

Deno.test("an allotment is a valid plan, as good as a plain matching, and within the bound", () => {
  for (const { random, input, scenario, catalogue } of samples({ count: 120, largest: 120 })) {
    const allotment = new Allotment(catalogue);
    for (const ranking of [catalogue.ranking, random.shuffle(catalogue.ranking)]) {
      const order = inTime(ranking, catalogue);
      const points = allotment.allot(order);
      assert.equal(points, byMatching(scenario, order));
      assert.equal(score({ input, answer: formatAnswer(allotment.plan()) }), points);
      assert.ok(points <= upperBound(catalogue));
    }
  }
});

Deno.test("a cover's running figures are those of a fresh count", () => {
  for (const { random, catalogue } of samples({ count: 20, largest: 40 })) {
    const { libraries, scores } = catalogue;
    const cover = new Cover(catalogue);
    const booksOf = (chosen) => new Set([...chosen].flatMap((at) => [...libraries[at].books]));
    const pointsOf = (chosen) => [...booksOf(chosen)].reduce((sum, book) => sum + scores[book], 0);
    let chosen = new Set();
    for (let turn = 0; turn < 30; turn++) {
      const library = random.int(0, libraries.length - 1);
      const toggled = chosen.symmetricDifference(new Set([library]));
      assert.equal(cover.stakes[library], Math.abs(pointsOf(toggled) - pointsOf(chosen)));
      cover.toggle(library);
      chosen = toggled;
      assert.equal(cover.points, pointsOf(chosen));
      const missing = new Set(scores.keys()).difference(booksOf(chosen));
      assert.deepEqual(new Set(cover.missing.subarray(0, cover.missingCount)), missing);
    }
  }
});
