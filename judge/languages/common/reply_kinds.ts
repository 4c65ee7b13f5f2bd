import { type Contract, type NodeKind, nodeKindOf } from "../../signature/contract.ts";

/** For each method, what its reply is meant to be: nothing, a plain value, or made of nodes. */
export function replyKinds({ methods, changes }: Contract): ("none" | "value" | NodeKind)[] {
  return methods.map(({ parameters, returns }) => {
    const type = changes === undefined ? returns : parameters[changes].type;
    return type ? nodeKindOf(type) ?? "value" : "none";
  });
}
