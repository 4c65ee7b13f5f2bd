/**
 * What katas import, as `@judge`: the hooks' types, seeded random numbers, and helpers for
 * generators, validators, checkers and views. Nothing here touches the system, so it also runs in
 * a browser.
 *
 * @module
 */
export type * from "./library/hooks.ts";
export type * from "./library/interaction.ts";
export { type BarChart, barChart, type Series } from "./library/bar_chart.ts";
export { lines } from "./library/lines.ts";
export { ListNode, listOf, listValues, TreeNode, treeOf, treeValues } from "./library/nodes.ts";
export { Random } from "./library/random.ts";
export { Reader } from "./library/reader.ts";
export { ensure, Rejection } from "./library/rejection.ts";
export { randomBinaryTree, randomEdges, randomTreeEdges } from "./library/structures.ts";
export { type Attributes, element, label, svg } from "./library/svg.ts";
