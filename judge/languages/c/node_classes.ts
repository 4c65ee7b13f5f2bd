/** The classes of a call's nodes in C and C++: the attempt's own, or else the customary ones. */
import { type Contract, type NodeKind, nodeKindsIn } from "../../signature/contract.ts";
import type { Declarations, Routine } from "./declarations.ts";
import { innermostName, type WrittenType, writtenType } from "./written_type.ts";

export const CUSTOMARY_NODES: Record<NodeKind, { name: string; links: string[] }> = {
  linked: { name: "ListNode", links: ["next"] },
  tree: { name: "TreeNode", links: ["left", "right"] },
  random: { name: "Node", links: ["next", "random"] },
  graph: { name: "Node", links: ["neighbors"] },
};

export interface NodeClass {
  kind: NodeKind;
  name: string;
  valueField: string;
  /** A field that the attempt's own class should have, and has not. */
  lacks?: string;
}

export function holdsNode({ name, scalar, of }: WrittenType, kind: NodeKind): boolean {
  const isOfOtherKind = /^(List|Tree)Node$/.test(name) && name !== CUSTOMARY_NODES[kind].name;
  return !scalar && of.length === 0 && !/^(void|string)$/.test(name) && !isOfOtherKind;
}

export function nodeClassesOf(
  contract: Contract,
  { routines, declarations: { records } }: { routines: Routine[]; declarations: Declarations },
): NodeClass[] {
  const written = routines
    .flatMap(({ parameters, returns }) => [...parameters.map(({ type }) => type), returns])
    .map(innermostName).filter((name) => records.has(name));
  return nodeKindsIn(contract).map((kind) => {
    const { name: customary, links } = CUSTOMARY_NODES[kind];
    const lackedBy = (name: string): string | undefined =>
      links.find((link) => !records.get(name)!.some((field) => field.name === link));
    const own = written.find((name) => !lackedBy(name)) ??
      (records.has(customary) ? customary : contract.kind === "function" && written[0]);
    if (!own) return { kind, name: customary, valueField: "val" };
    const numbers = records.get(own)!.filter(({ type }) => writtenType(type).scalar);
    const value = numbers.find(({ name }) => /^val(ue)?$/.test(name)) ?? numbers[0];
    return { kind, name: own, valueField: value?.name, lacks: value ? lackedBy(own) : "val" };
  });
}

/** The kinds whose customary class is to be defined: the contract's, and any other that is named. */
export function kindsToDefine(contract: Contract, { code, records }: Declarations): NodeKind[] {
  const named = (["linked", "tree"] as const).filter((kind) =>
    code.includes(CUSTOMARY_NODES[kind].name)
  );
  return [...new Set([...nodeKindsIn(contract), ...named])]
    .filter((kind) => !records.has(CUSTOMARY_NODES[kind].name));
}

/** For a starter. */
export function nodeComment(contract: Contract, definitions: Record<NodeKind, string>): string[] {
  const lines = nodeKindsIn(contract).flatMap((kind) => definitions[kind].split("\n"));
  return lines.length > 0 ? ["Defined for you:", ...lines].map((line) => `// ${line}`) : [];
}
