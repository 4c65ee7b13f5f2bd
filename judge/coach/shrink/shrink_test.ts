import assert from "node:assert/strict";
import { lines, Random, randomBinaryTree, treeOf, treeValues } from "../../mod.ts";
import { parseSignature } from "../../signature/parse.ts";
import { shrink } from "./shrink.ts";

const signatureOf = (input: string) => parseSignature({ input, returns: "int" });
const rowsOf = (text: string) => text.trimEnd().split("\n").map((line) => line.split(" "));

Deno.test("a list shrinks to the two items that matter, and its count is always right", async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const random = new Random(seed);
    const numbers = random.shuffle([...random.ints(random.int(1, 3000), 0, 99), 500, -7]);
    const shrunk = await shrink(lines(numbers.length, numbers), {
      signature: signatureOf("n: int, numbers: int[n]"),
      stillFails(input) {
        const [[count], words = []] = rowsOf(input);
        assert.equal(Number(count), words.length);
        return words.includes("500") && words.some((word) => Number(word) < 0);
      },
    });
    assert.ok(["2\n500 -1\n", "2\n-1 500\n"].includes(shrunk), shrunk);
  }
});

Deno.test("a grid loses whole rows and whole columns", async () => {
  const shrunk = await shrink("4 5\n.....\n..#..\n.....\n....@\n", {
    signature: signatureOf("rows: int, columns: int, chart: char[rows][columns]"),
    stillFails: (input) => input.includes("#") && input.includes("@"),
  });
  assert.equal(shrunk, "2 2\n#.\n.@\n");
  const square = await shrink("3\n...\n.#.\n...\n", {
    signature: signatureOf("n: int, board: char[n][n]"),
    stillFails: (input) => input.includes("#"),
  });
  assert.equal(square, "1\n#\n");
});

Deno.test("lists that share a count shrink together", async () => {
  const shrunk = await shrink("4\n5 6 7 8\nab cd\nef gh\nxy z\n", {
    signature: signatureOf("n: int, weights: int[n], links: string[n-1][2]"),
    stillFails(input) {
      const [[count], weights, ...links] = rowsOf(input);
      return input.includes("f") && weights.length === Number(count) &&
        links.length === weights.length - 1;
    },
  });
  assert.match(shrunk, /^2\n0 0\nf [gh]\n$/);
});

Deno.test("a tree stays a tree in level order", async () => {
  for (let seed = 1; seed <= 10; seed++) {
    const words = treeValues(randomBinaryTree(new Random(seed), [...Array(40).keys()])).map(String);
    const shrunk = await shrink(lines(words.length, words), {
      signature: signatureOf("n: int, root: tree(n)"),
      stillFails(input) {
        const [[count], kept = []] = rowsOf(input);
        const values = kept.map((word) => word === "null" ? null : Number(word));
        assert.equal(Number(count), kept.length);
        assert.deepEqual(treeValues(treeOf(values)), values);
        return values.includes(33);
      },
    });
    assert.equal(shrunk, "1\n33\n");
  }
});

Deno.test("positions follow the items that they point at", async () => {
  const numbers = Array.from({ length: 1000 }, (_, at) => at === 700 ? 9 : 5);
  let validTries = 0;
  const shrunk = await shrink(lines(1000, numbers, [650, 900]), {
    signature: signatureOf("n: int, numbers: int[n], range: int[2]"),
    stillFails(input) {
      const [[n], items, [low, high] = []] = rowsOf(input).map((row) => row.map(Number));
      if (!(low <= high && high < n)) return false;
      validTries++;
      return items.slice(low, high + 1).includes(9);
    },
  });
  assert.equal(shrunk, "1\n9\n0 0\n");
  assert.ok(validTries < 80, `${validTries} runs`);
});

Deno.test("a graph's nodes are renumbered", async () => {
  const shrunk = await shrink("900 3\n5 6\n870 412\n412 870\n", {
    signature: signatureOf("n: int, m: int, edges: int[m][2]"),
    stillFails(input) {
      const [[n], ...edges] = rowsOf(input).map((row) => row.map(Number));
      return edges.flat().every((node) => node >= 1 && node <= n) &&
        edges.some(([a, b]) => a > b && edges.some(([c, d]) => c === b && d === a));
    },
  });
  assert.equal(shrunk, "2 2\n2 1\n1 2\n");
});

Deno.test("without a signature, lines and tokens go, with the numbers that count them", async () => {
  const shrunk = await shrink("3\nmove 10 20\njump 77 5\nmove 1 1\n4\n9 8 77 6\n", {
    stillFails(input) {
      const [[count], ...rest] = rowsOf(input);
      const [[length] = [], last = [], ...extra] = rest.slice(Number(count));
      const moves = rest.slice(0, Number(count));
      return extra.length === 0 && Number(length) === last.length && last.includes("77") &&
        moves.every((move) => move.length === 3) && moves.some(([verb]) => verb === "jump");
    },
  });
  assert.equal(shrunk, "1\njump 0 0\n1\n77\n");
});

Deno.test("a stopped search returns the simplest input so far", async () => {
  const stop = new AbortController();
  const stillFails = () => (stop.abort(), true);
  const signature = signatureOf("word: string");
  const shrunk = await shrink("abcdefgh\n", { signature, stillFails, signal: stop.signal });
  assert.equal(shrunk, "abcd\n");
});
