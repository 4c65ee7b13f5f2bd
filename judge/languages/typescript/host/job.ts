import type { NodeKind } from "../../../signature/contract.ts";

/** What the host needs of a `Callee`. */
export interface Job {
  className?: string;
  targets: Target[];
  changes?: number;
  countsReused?: boolean;
  /** The class of each kind of nodes that the attempt defines itself. */
  ownNodes: Partial<Record<NodeKind, string>>;
  /** What the global `Node` is. */
  nodeKind?: "graph" | "random";
  /** The name under which the judge's nodes hold their value. The other name is an accessor. */
  valueField: "val" | "value";
}

export interface Target {
  name: string;
  owner?: string;
  isStatic?: boolean;
  /** Whether it has a reply, and the kind of nodes in that. */
  replies: boolean;
  nodes?: NodeKind;
}

/** An expression, for the end of the attempt, that holds what the host will ask for by name. */
export function bindingsFor(job: Job | undefined): string {
  const names = job?.targets.map(({ name, owner }) => owner ?? name)
    .concat(job.className ?? [], Object.values(job.ownNodes));
  const entries = [...new Set(names)].filter((name) => name !== "default")
    .map((name) => `${name}: typeof ${name} === "function" ? ${name} : undefined`);
  return `{ ${entries.join(", ")} }`;
}
