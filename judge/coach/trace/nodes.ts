/** Tells the nodes of lists, trees and graphs by their fields, whatever their class. */
import type { Recorded } from "../../languages/trace_record.ts";
import { fieldOf, idOf, type Moment } from "./replay.ts";

export interface Node {
  id: number;
  kind: "linked" | "tree" | "graph";
  /** Its value, after its key if it has one. */
  held: Recorded[];
  /** Where it leads. A missing child is there too, as whatever stands for none. */
  links: Recorded[];
  random?: Recorded;
}

export function nodeOf(value: Recorded | undefined, { objectOf }: Moment): Node | undefined {
  const object = objectOf(value);
  if (!object?.keys || object.keys.length > 6) return undefined;
  const fields = (...names: string[]): Recorded[] =>
    names.flatMap((name) => fieldOf(object, name) ?? []);
  const held = fields("key", "val", "value", "data");
  if (held.length === 0) return undefined;
  const node = { id: idOf(value)!, held };
  const [children, next] = [fields("left", "right"), fields("next")];
  if (children.length === 2) return { ...node, kind: "tree", links: children };
  if (next.length > 0) return { ...node, kind: "linked", links: next, random: fields("random")[0] };
  const neighbors = objectOf(fields("neighbors")[0]);
  return neighbors && { ...node, kind: "graph", links: neighbors.items };
}

/** The nodes that `first` leads to, itself included, nearest first. */
export function reachableFrom(first: Node, moment: Moment): Map<number, Node> {
  const nodes = new Map([[first.id, first]]);
  for (const { links } of nodes.values()) {
    for (const link of links) {
      const node = nodes.has(idOf(link) ?? -1) ? undefined : nodeOf(link, moment);
      if (node?.kind === first.kind) nodes.set(node.id, node);
    }
  }
  return nodes;
}
