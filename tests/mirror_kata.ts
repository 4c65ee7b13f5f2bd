/** A tiny kata on the path with all that the page can show of one: mirror a binary tree. */
import { Desk } from "./harness.ts";

export const ATTEMPT = "attempts/mirror.js";

export const RIGHT = `function mirror(root) {
  if (root === null) return null;
  const left = mirror(root.left);
  root.left = mirror(root.right);
  root.right = left;
  return root;
}
`;

/** Swaps at the top only. */
export const WRONG = `function mirror(root) {
  if (root === null) return null;
  const left = root.left;
  root.left = root.right;
  root.right = left;
  return root;
}
`;

export function mirrorDesk() {
  const desk = new Desk({ katas: "katas" });
  const files = {
    "README.md": `# Mirror a tree, from its root to its leaves

Swap the two children of each of its $n$ nodes.

## Examples

\`\`\`input
root = [4,2,7,1,3,6,9]
\`\`\`

\`\`\`output
[4,7,2,9,6,3,1]
\`\`\`
`,
    "editorial.md": "## Hint 1\nStart at the leaves.\n## Hint 2\nRecurse.\n## Explanation\nSwap.\n",
    "kata.json": JSON.stringify({
      version: 3,
      difficulty: "easy",
      topic: "trees",
      tracks: ["interview", "short"],
      tags: ["binary-tree"],
      signature: { function: "mirror(root: tree): tree", bounds: ["0 <= root.length <= 20"] },
      sizes: { brute: 10, secret: 20 },
    }),
    "solution.ts": `export ${RIGHT}`,
    "generate.ts":
      `export const generate = ({ random, size }) => ({ root: random.ints(size, 0, 9) });`,
    "fixtures/cases.txt": `--- sample/full
root = [4,2,7,1,3,6,9]
=> [4,7,2,9,6,3,1]

--- secret/empty
root = []
=> []
`,
  };
  for (const [name, text] of Object.entries(files)) desk.write({ [`katas/mirror/${name}`]: text });
  return desk;
}
