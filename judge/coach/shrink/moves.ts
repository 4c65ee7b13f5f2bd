/** Ways to make an input simpler. Each result is shorter, or has numbers nearer to zero. */
import { type TreeNode, treeOf, treeValues } from "../../library/nodes.ts";
import { countOf, type Edit, edited, recount, without } from "./edits.ts";
import { type Dimension, type Outline, type Span, textAt } from "./outline.ts";

/** Makes the simpler input only when asked, since most moves on a large input are passed over. */
export type Move = () => string;
export type Moves = (text: string, outline: Outline) => Iterable<Move>;

/** Boldest first. */
export const KINDS_OF_MOVE: Moves[] = [
  dropRuns,
  pruneTrees,
  dropEqualItems,
  closeGaps,
  lowerEqualNumbers,
  lowerNumbers,
];

/** Leaves out halves, then quarters, and so on down to single items, then any two neighbours. */
function* dropRuns(text: string, { dimensions, numbers }: Outline): Iterable<Move> {
  const longest = dimensions.reduce((most, each) => Math.max(most, countOf(each)), 0);
  for (let parts = 2; parts < 2 * Math.max(2, longest); parts *= 2) {
    for (const dimension of dimensions) {
      const count = countOf(dimension);
      if (parts > 2 && parts >= 2 * count) continue;
      const run = Math.ceil(count / parts);
      const positions = positionsIn(text, { dimension, numbers });
      for (let end = count; end > 0; end -= run) {
        const start = Math.max(0, end - run);
        const isDropped = (at: number): boolean => at >= start && at < end;
        yield () => without(text, { dimension, isDropped });
        if (positions.length === 0) continue;
        const movedUp = (at: number): number =>
          at < start ? at : Math.max(0, start - 1, at - (end - start));
        const alsoEdit = (): Edit[] =>
          positions.map((span) => ({ ...span, text: `${movedUp(Number(textAt(text, span)))}` }));
        yield () => without(text, { dimension, isDropped, others: alsoEdit() });
      }
    }
  }
  for (const dimension of dimensions) {
    for (let first = 0; first + 1 < countOf(dimension); first++) {
      yield () => without(text, { dimension, isDropped: (at) => at === first || at === first + 1 });
    }
  }
}

/** The later fields whose numbers could all be positions in a counted list, such as a query's ends. */
function positionsIn(
  text: string,
  { dimension, numbers }: { dimension: Dimension; numbers: Span[][] },
): Span[] {
  const end = dimension.lists.at(-1)?.at(-1)?.end ?? Infinity;
  const isPosition = (span: Span): boolean =>
    span.start > end && /^\d+$/.test(textAt(text, span)) &&
    Number(textAt(text, span)) <= countOf(dimension);
  return dimension.counter ? numbers.filter((field) => field.every(isPosition)).flat() : [];
}

/** For inputs whose items come in pairs, or must otherwise go together. */
function* dropEqualItems(text: string, { dimensions }: Outline): Iterable<Move> {
  for (const dimension of dimensions.filter(({ isWord }) => !isWord)) {
    const items = dimension.lists[0].map((span) => textAt(text, span));
    const groups = [...Map.groupBy(items.keys(), (at) => items[at]).values()]
      .filter((group) => group.length > 1);
    for (let run = Math.ceil(groups.length / 2); run >= 1; run = Math.floor(run / 2)) {
      for (let first = 0; first < groups.length; first += run) {
        yield () => {
          const dropped = new Set(groups.slice(first, first + run).flat());
          return without(text, { dimension, isDropped: (at) => dropped.has(at) });
        };
      }
    }
  }
}

/** Puts nothing, or one of its children, in the place of a node. */
function* pruneTrees(text: string, { trees }: Outline): Iterable<Move> {
  for (const { lists: [words], counter } of trees) {
    const values = words.map((span) => textAt(text, span))
      .map((word) => word === "null" ? null : Number(word));
    const nodeCount = values.filter((value) => value !== null).length;
    for (let index = 0; index < nodeCount; index++) {
      for (const heir of [undefined, "left", "right"] as const) {
        yield () => {
          const kept = treeValues(withHeir(treeOf(values)!, { index, heir }));
          const whole = { start: words[0].start, end: words.at(-1)!.end };
          return edited(text, [
            { ...whole, text: kept.map(String).join(" ") },
            ...recount(text, { counter, lost: words.length - kept.length }),
          ]);
        };
      }
    }
  }
}

function withHeir(
  root: TreeNode,
  { index, heir }: { index: number; heir?: "left" | "right" },
): TreeNode | null {
  const nodes = [root];
  for (const { left, right } of nodes) nodes.push(...[left, right].filter((node) => node !== null));
  const replaced = (node: TreeNode | null): TreeNode | null =>
    node === nodes[index] ? heir ? node[heir] : null : node;
  for (const node of nodes) [node.left, node.right] = [replaced(node.left), replaced(node.right)];
  return replaced(root);
}

/** Renumbers and keeps the order, so that what named a node or a position still names it. */
function* closeGaps(text: string, { numbers }: Outline): Iterable<Move> {
  const spans = numbers.flat().filter((span) => /^\d{1,15}$/.test(textAt(text, span)));
  const valueOf = (span: Span): number => Number(textAt(text, span));
  const values = [...new Set(spans.map(valueOf))].sort((a, b) => a - b);
  const renumbered = (change: (value: number) => number): Move => () =>
    edited(text, spans.map((span) => ({ ...span, text: String(change(valueOf(span))) })));
  const ranks = new Map(values.map((value, rank) => [value, rank]));
  yield renumbered((value) => Math.min(value, ranks.get(value)! + 1));
  for (const [rank, above] of values.entries()) {
    const gap = above - (values[rank - 1] ?? 0) - 1;
    if (gap > 0) yield renumbered((value) => value >= above ? value - gap : value);
  }
}

function* lowerEqualNumbers(text: string, { numbers }: Outline): Iterable<Move> {
  for (const [word, spans] of Map.groupBy(numbers.flat(), (span) => textAt(text, span))) {
    for (const simpler of spans.length > 1 ? simplerNumbers(word) : []) {
      yield () => edited(text, spans.map((span) => ({ ...span, text: simpler })));
    }
  }
}

/** Short fields go first: they are often the ones that hold a long one's size in place. */
function* lowerNumbers(text: string, { numbers }: Outline): Iterable<Move> {
  for (const span of numbers.toSorted((a, b) => a.length - b.length).flat()) {
    for (const simpler of simplerNumbers(textAt(text, span))) {
      yield () => edited(text, [{ ...span, text: simpler }]);
    }
  }
}

function simplerNumbers(word: string): string[] {
  if (word.includes(".")) return ["0", word.replace(/\.?\d$/, "").replace(/^-0$/, "0")];
  const value = BigInt(word);
  const size = value < 0n ? -value : value;
  const rounded = BigInt(String(size).replace(/(?<=.)./g, "0"));
  // Counting down from a large number would never end, and would make it no easier to read.
  const near = size <= 20n ? size - 1n : rounded;
  const sizes = [...new Set([0n, 1n, size / 10n, size / 2n, near])]
    .filter((each) => each >= 0n && each < size);
  return sizes.map((each) => String(value < 0n ? -each : each));
}
