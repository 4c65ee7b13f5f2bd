import { harmless, oneLine } from "../../check/visible.ts";
import type { Recorded } from "../../languages/trace_record.ts";
import { type Node, nodeOf } from "./nodes.ts";
import { idOf, type Moment } from "./replay.ts";

const BRACKETS = { list: "[]", tuple: "()", set: "{}", map: "{}", instance: "()" };

interface Options {
  moment: Moment;
  /** About how many characters it may take. */
  width?: number;
  /** The ids of the objects that it is inside. */
  around?: number[];
}

/** A value on one line, harmless to a terminal. */
export function valueText(value: Recorded, { moment, width = 60, around = [] }: Options): string {
  if (typeof value === "number") return String(value);
  if (typeof value === "string") {
    const shown = value.length > width ? `${value.slice(0, Math.max(width, 8))}…` : value;
    return `"${
      harmless(shown.replace(/["\\\n\t]/g, (found) => JSON.stringify(found).slice(1, -1)))
    }"`;
  }
  if ("text" in value) return oneLine(value.text);
  const object = moment.objectOf(value);
  if (!object || around.includes(value.id) || around.length > 8) return "…";
  const inside = { moment, width, around: [...around, value.id] };
  const node = nodeOf(value, moment);
  if (node?.kind === "linked") return chainText(node, inside);
  const { kind, items, keys, more } = object;
  const type = oneLine(object.type ?? "");
  if (node) return `${type || "node"}(${nodeText(node, inside)})`;
  const parts: string[] = [];
  for (let left = width - 2; parts.length < items.length && left > 0;) {
    const part = (each: Recorded): string => valueText(each, { ...inside, width: left });
    const key = keys && part(keys[parts.length]);
    const label = !key ? "" : kind === "map" ? `${key}: ` : `${key.slice(1, -1)}=`;
    parts.push(label + part(items[parts.length]));
    left -= parts.at(-1)!.length + 2;
  }
  if (more || parts.length < items.length) parts.push("…");
  const [open, close] = BRACKETS[kind];
  return (kind === "instance" ? type : "") + open + parts.join(", ") + close;
}

/** What a node holds. */
export function nodeText({ id, held }: Node, { moment, around = [id] }: Options): string {
  return held.map((each) => valueText(each, { moment, width: 12, around })).join(":");
}

function chainText(first: Node, options: Required<Options>): string {
  const met = new Set<number>();
  let text = "";
  for (let node: Node | undefined = first; node; node = nodeOf(node.links[0], options.moment)) {
    if (text.length > options.width) return `${text}…`;
    met.add(node.id);
    text += `(${nodeText(node, options)})→`;
    if (met.has(idOf(node.links[0]) ?? -1)) return `${text}↺`;
  }
  return text.slice(0, -1);
}
