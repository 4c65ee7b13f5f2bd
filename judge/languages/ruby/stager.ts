import { join } from "node:path";
import { type NodeKind, nodeKindsIn } from "../../signature/contract.ts";
import { NODE_NAMES } from "../common/node_names.ts";
import { replyKinds } from "../common/reply_kinds.ts";
import type { Callee, Stager } from "../language.ts";
import type { Details } from "./scan.ts";

const PRELUDE = ["-r", join(import.meta.dirname!, "prelude.rb")];
const HOST = join(import.meta.dirname!, "host/call.rb");

/** Ruby runs the user's own file. */
export const stager: Stager = {
  stage: ({ path, callee }) => ({
    files: {},
    entry: callee ? [...PRELUDE, HOST, path, ...wordsFor(callee)] : [...PRELUDE, path],
    syntaxCheck: ["-W0", "-c", path],
  }),
};

/** What host/call.rb reads. */
function wordsFor({ contract, className = "", definitions, classes }: Callee): string[] {
  const nodes = [...new Set<NodeKind>(["linked", "tree", ...nodeKindsIn(contract)])]
    .filter((kind) => !classes.includes(NODE_NAMES[kind]));
  const replies = replyKinds(contract);
  const methods = definitions.map(({ owner, isStatic, details }, at) => {
    const { method, path } = details as Details;
    return `${owner ? isStatic ? path : "new" : "main"} ${method} ${replies[at]}`;
  });
  const made = definitions.find(({ owner, isStatic }) => owner && !isStatic)?.details as Details;
  const changes = String(contract.changes ?? -1);
  return [
    nodes.join(" "),
    made?.path ?? className,
    changes,
    contract.copy ? "copy" : "",
    ...methods,
  ];
}
