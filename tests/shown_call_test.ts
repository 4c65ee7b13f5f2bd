import assert from "node:assert/strict";
import { join } from "node:path";
import { formsOf } from "../judge/signature/call_form.ts";
import { fieldsOf } from "../judge/signature/contract.ts";
import { lookOf } from "../judge/signature/looks.ts";
import { parseSignature } from "../judge/signature/parse.ts";
import { parseContract } from "../judge/signature/parse_contract.ts";
import { Spelled } from "../judge/signature/value.ts";
import { shownCall } from "../judge/web/shown_call.ts";
import { ROOT } from "./harness.ts";

/** What each statement says that the parameter is. An arrow is a link that has a direction. */
const LOOKS = {
  "cheapest-flights": { flights: "arrows" },
  "cheapest-route": { ferries: "arrows" },
  "connect-all-points": {},
  "count-islands": { grid: "grid" },
  "course-schedule": { prerequisites: "arrows" },
  "fence-length": {},
  "friend-circles": { friendships: "edges" },
  "graph-valid-tree": { edges: "edges" },
  "insert-interval": { intervals: "intervals", newInterval: "interval" },
  "k-closest-points": {},
  "merge-triplets": {},
  "place-queens": { board: "grid" },
  "reconstruct-itinerary": { tickets: "arrows" },
  "redundant-connection": { edges: "edges" },
  "rotate-image": { matrix: "grid" },
  "valid-sudoku": { board: "grid" },
  "word-search-ii": { board: "grid" },
};

function kataWith({ signature, customary, tags = [], compare = {}, check }) {
  const isFirst = "input" in signature;
  const written = isFirst ? customary : signature;
  const kata = {
    signature: isFirst ? parseSignature(signature) : undefined,
    contract: written && parseContract(written),
    tags,
    files: { check },
    grader: { comparison: { mode: "tokens", ...compare } },
  };
  return { kata, form: formsOf(kata, {}).customary };
}

Deno.test("a list of lists is drawn as what its statement says that it is, or as a list", () => {
  for (const [name, wanted] of Object.entries(LOOKS)) {
    const settings = JSON.parse(Deno.readTextFileSync(join(ROOT, "katas", name, "kata.json")));
    const { kata: { tags }, form: { contract } } = kataWith(settings);
    const looks = fieldsOf(contract).flatMap((field) => {
      const look = lookOf(field, { contract, tags });
      return look ? [[field.name, look.hasArrows ? "arrows" : look.kind]] : [];
    });
    assert.deepEqual(Object.fromEntries(looks), wanted, name);
  }
});

const show = (settings, [wanted, got], args = [1]) =>
  shownCall({ ...kataWith(settings), args, wanted, got }, { isWrong: true });
const marksOf = ({ expected, actual }) =>
  [expected, actual].map(({ figure }) => figure.items.flatMap(({ mark }, at) => mark ? [at] : []));

Deno.test("nothing is marked that the grader allows", () => {
  const second = (type, rest) => ({ function: `f(n: int): ${type}`, ...rest });
  const first = (returns) => ({ input: "n: int", returns });
  const compare = { tolerance: 0.01 };
  for (
    const [settings, sides, marks] of [
      [{ signature: second("int[]") }, [[1, 2, 3], [2, 1, 4]], [[0, 1, 2], [0, 1, 2]]],
      [{ signature: second("int[]", { anyOrder: "outer" }) }, [[1, 2, 3], [4, 2, 1]], [[2], [0]]],
      [{ signature: second("int[]", { anyOrder: "outer" }), check: "c" }, [[1], [2]], [[], []]],
      [{ signature: second("float[]"), compare }, [[1.5, 2], [1.501, 3]], [[1], [1]]],
      [{ signature: first("float[]"), compare }, [[1.5, 2], [1.501, 3]], [[1], [1]]],
      [{ signature: first("int[]") }, [[3, 4], [new Spelled("number", "3.0"), 5]], [[1], [1]]],
      [
        { signature: first("line[]"), compare: { ignoreCase: true } },
        [["a b", "c"], ["A  b", "d"]],
        [[1], [1]],
      ],
      [{ signature: first("line[]"), compare: { mode: "unordered" } }, [["a", "b"], ["b", "c"]], [
        [],
        [],
      ]],
    ]
  ) assert.deepEqual(marksOf(show(settings, sides)), marks, JSON.stringify(settings));
});

Deno.test("a result of another type is shown as it came, and one that only prints wrong as text", () => {
  const { actual } = show({ signature: { function: "f(n: int): tree" } }, [[1], "oops"]);
  assert.deepEqual(actual.figure, { kind: "scalar", text: '"oops"', mark: "wrong" });
  const exact = { signature: { input: "n: int", returns: "line" }, compare: { mode: "exact" } };
  assert.equal(show(exact, ["a b", "a  b"]), undefined);
});

Deno.test("pairs in a result are intervals only if their ends are the given ones", () => {
  const signature = {
    function: "f(intervals: int[][]): int[][]",
    bounds: ["intervals[i].length == 2"],
  };
  const kindFor = (wanted) =>
    show({ signature }, [wanted, []], [[[5, 7], [6, 9]]]).expected.figure.kind;
  assert.deepEqual([[[5, 9]], [[0, 1]]].map(kindFor), ["intervals", "list"]);
});
