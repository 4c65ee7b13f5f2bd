/** Each list, tree or graph is drawn once, with the names of the variables that hold its nodes. */
import type { Recorded } from "../../languages/trace_record.ts";
import type { Figure, FigureNode, TreeNode } from "../../signature/figure.ts";
import { type Node, nodeOf, reachableFrom } from "./nodes.ts";
import { idOf, keyOf, type Moment } from "./replay.ts";
import { steadyWindow } from "./steady_window.ts";
import { nodeText } from "./value_text.ts";

const MOST_NODES = { linked: 30, tree: 40, graph: 16 };

/** A variable, with its value at the step before. */
export interface Held {
  name: string;
  value: Recorded;
  was: Recorded | undefined;
}

interface Surroundings {
  moment: Moment;
  before: Moment;
  /** What all the frames hold, so that a recursion is seen within the whole. */
  outer: Recorded[];
  isNewCall: boolean;
}

type Nodes = Map<number, Node>;

/** By the first variable that points into each. */
export function nodeFigures(
  variables: Held[],
  { moment, before, outer, isNewCall }: Surroundings,
): Map<string, { name: string; figure: Figure }> {
  const holders = Map.groupBy(variables, ({ value }) => idOf(value));
  const shown = (node: Node): FigureNode => {
    const was = nodeOf({ id: node.id }, before);
    const keysOf = ({ held, links, random }: Node): string =>
      [...held, ...links, random].map(keyOf).join();
    const held = holders.get(node.id);
    const isChanged = was && keysOf(was) !== keysOf(node) ||
      held?.some(({ value, was }) => isNewCall || keyOf(value) !== keyOf(was));
    return {
      text: nodeText(node, { moment }),
      names: held?.map(({ name }) => name),
      mark: isChanged ? "changed" : undefined,
    };
  };

  let wholes: Nodes[] = [];
  for (const value of [...outer, ...variables.map(({ value }) => value)]) {
    const node = nodeOf(value, moment);
    if (!node || wholes.some((whole) => whole.has(node.id))) continue;
    const nodes = reachableFrom(node, moment);
    wholes = [...wholes.filter((whole) => !nodes.has(whole.keys().next().value!)), nodes];
  }
  const figures = new Map<string, { name: string; figure: Figure }>();
  const inside = Map.groupBy(
    variables,
    ({ value }) => wholes.find((whole) => whole.has(idOf(value) ?? -1)),
  );
  for (const [nodes, held] of inside) {
    if (!nodes) continue;
    const focus = held.find(({ value, was }) => keyOf(value) !== keyOf(was)) ?? held.at(-1)!;
    const node = nodes.get(idOf(focus.value)!)!;
    const figure = DRAWINGS[node.kind](nodes, { shown, focus: node, moment });
    figures.set(held[0].name, { name: held.map(({ name }) => name).join(", "), figure });
  }
  return figures;
}

interface Drawing {
  shown(node: Node): FigureNode;
  /** It stays in sight where there are too many. */
  focus: Node;
  moment: Moment;
}

const DRAWINGS: Record<Node["kind"], (nodes: Nodes, drawing: Drawing) => Figure> = {
  linked(nodes, { shown, focus }) {
    const chain = [...nodes.values()];
    const placeOf = (link: Recorded | undefined): number | undefined => {
      const at = chain.findIndex(({ id }) => id === idOf(link));
      return at < 0 ? undefined : at;
    };
    const { before, end, after } = steadyWindow(chain.length, {
      at: chain.indexOf(focus),
      most: MOST_NODES.linked,
    });
    return {
      kind: "linked",
      nodes: chain.slice(before, end).map((node) => ({
        ...shown(node),
        random: placeOf(node.random),
      })),
      before,
      after,
      cycle: placeOf(chain.at(-1)!.links[0]),
    };
  },

  tree(whole, { shown, focus, moment }) {
    const nodes = whole.size > MOST_NODES.tree ? reachableFrom(focus, moment) : whole;
    const kept = new Set(nodes.keys().take(MOST_NODES.tree));
    const met = new Set<number>();
    const drawn = (node: Node): TreeNode => {
      // A link that leads back, or to a node that has another parent.
      if (met.has(node.id)) return { text: `↺ ${shown(node).text}` };
      met.add(node.id);
      const children = node.links.map((link) => nodes.get(idOf(link) ?? -1));
      if (children.some((child) => child && !kept.has(child.id))) {
        return { ...shown(node), more: reachableFrom(node, moment).size - 1 };
      }
      return { ...shown(node), children: children.map((child) => child ? drawn(child) : null) };
    };
    const root = drawn(nodes.values().next().value!);
    return { kind: "tree", root, before: whole.size - nodes.size };
  },

  graph(whole, { shown, focus, moment }) {
    const near = whole.size > MOST_NODES.graph ? reachableFrom(focus, moment) : whole;
    // In one order from step to step, so that they keep their places.
    const nodes = [...near.values().take(MOST_NODES.graph)].sort((a, b) => a.id - b.id);
    const edges = nodes.flatMap(({ links }, from) =>
      links.map((link) => ({ from, to: nodes.findIndex(({ id }) => id === idOf(link)) }))
    ).filter(({ to }) => to >= 0);
    const pairs = new Set(edges.map(({ from, to }) => `${from} ${to}`));
    const isDirected = edges.some(({ from, to }) => !pairs.has(`${to} ${from}`));
    return {
      kind: "graph",
      nodes: nodes.map(shown),
      edges: edges.filter(({ from, to }) => isDirected || from <= to),
      isDirected,
      after: whole.size - nodes.length,
    };
  },
};
