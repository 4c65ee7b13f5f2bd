import assert from "node:assert/strict";
import { lines } from "@judge";
import { parseScenario } from "../rules/scenario.ts";
import { flightOf } from "./answer_file.ts";
import { FlightHistory } from "./flight_history.ts";
import type { Loss } from "./game.ts";
import { writeLogbook } from "./logbook.ts";

const SCENARIO = parseScenario(lines([99, 0, 1, 1], [10, 1], ["Ada", 2, 4, 3, 0]));

/** Stands in for the browser's storage, with room for so many entries. */
function storageFor(entries: number) {
  const original = Object.getOwnPropertyDescriptor(globalThis, "localStorage")!;
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, text: string) {
      if (!(key in items) && Object.keys(items).length >= entries) throw new Error("full");
      items[key] = text;
    },
  });
  Object.defineProperty(globalThis, "localStorage", { value: items, configurable: true });
  return {
    [Symbol.dispose]: () => void Object.defineProperty(globalThis, "localStorage", original),
  };
}

function add(scenarioKey: string, seconds: number, loss: Loss) {
  const flight = flightOf(SCENARIO, `1\nFloat ${seconds}\n`);
  const history = new FlightHistory(scenarioKey);
  history.add(flight, { logbook: writeLogbook(flight), loss });
  return history.store();
}

const lengths = (key: string) => new FlightHistory(key).list().map(({ seconds }) => seconds);

Deno.test("a timeline is kept once, and only old corrections are dropped", () => {
  using _ = storageFor(Infinity);
  add("a", 1, "restarted");
  for (let seconds = 1; seconds <= 14; seconds++) add("a", seconds, "corrected");
  assert.deepEqual(lengths("a"), [14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 1]);
});

Deno.test("a full storage loses any scenario's corrections, and nothing else", () => {
  using _ = storageFor(2);
  add("a", 1, "cut");
  add("a", 2, "corrected");
  assert.deepEqual([add("b", 3, "restarted"), add("b", 4, "restarted")], [true, false]);
  assert.deepEqual([lengths("a"), lengths("b")], [[1], [3]]);
});
