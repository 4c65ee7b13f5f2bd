import { type NodeKind, nodeKindOf, nodeKindsIn } from "../../signature/contract.ts";
import type { Callee } from "../language.ts";
import type { Job } from "./host/job.ts";

const CLASS_NAMES: Record<NodeKind, string[]> = {
  linked: ["ListNode"],
  tree: ["TreeNode"],
  graph: ["_Node", "Node"],
  random: ["_Node", "Node"],
};

export function jobFor({ contract, className, definitions, classes }: Callee): Job {
  const { methods, changes, copy } = contract;
  const kinds = nodeKindsIn(contract);
  // A bare `solution` may copy or print its nodes' `value`, and have node classes for its own use.
  const isSolution = definitions[0].name === "solution" && !definitions[0].owner;
  const ownNodes = kinds.flatMap((kind) => {
    const name = CLASS_NAMES[kind].find((name) => classes.includes(name));
    return name && !isSolution ? [[kind, name]] : [];
  });
  return {
    className,
    targets: definitions.map(({ name, owner, isStatic }, at) => {
      const type = changes === undefined
        ? methods[at].returns
        : methods[at].parameters[changes].type;
      return { name, owner, isStatic, replies: type !== undefined, nodes: nodeKindOf(type) };
    }),
    changes,
    countsReused: copy,
    ownNodes: Object.fromEntries(ownNodes),
    nodeKind: kinds.find((kind) => kind === "graph" || kind === "random"),
    valueField: isSolution ? "value" : "val",
  };
}
