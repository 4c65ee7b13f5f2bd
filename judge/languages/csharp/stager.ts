import type { Staging } from "../../build/staging.ts";
import { type NodeKind, nodeKindsIn } from "../../signature/contract.ts";
import { NODE_NAMES } from "../common/node_names.ts";
import { replyKinds } from "../common/reply_kinds.ts";
import type { Callee, Source, StageOptions, Stager } from "../language.ts";
import { builtHost } from "./built_host.ts";
import { nodeClass } from "./node_classes.ts";
import { type Details, scan } from "./scan.ts";
import { findSdk } from "./sdk.ts";

/** Those of a new console project. More could make a program's own names ambiguous. */
const IMPORTS = ["", ".Collections.Generic", ".IO", ".Linq", ".Threading", ".Threading.Tasks"];
const CALL_IMPORTS = [...IMPORTS, ".Collections", ".Numerics", ".Text", ".Text.RegularExpressions"];
const [COPY, GLUE] = ["./attempt.cs", "./glue.cs"];

export const stager: Stager = { stage, shortcut: import.meta.resolve("./shortcut.ts") };

/** The attempt is compiled by itself, and a host that is built once loads it. */
async function stage({ text, callee }: Source, options: StageOptions): Promise<Staging> {
  const sdk = await findSdk(options);
  const imports = (callee ? CALL_IMPORTS : IMPORTS).map((name) => `global using System${name};`);
  const glue = [...imports, ...callee ? nodeClassesFor(callee, text) : []].join("\n");
  // Top-level statements compile only as a program, and several of Main only as a library.
  const target = callee && !scan(text, "").hasStatements ? "library" : "exe";
  const flags = [`-target:${target}`, "-debug:portable", "-features:FileBasedProgram"];
  return {
    files: { ...sdk.files, [COPY]: text, [GLUE]: glue },
    copy: COPY,
    entry: [COPY, GLUE],
    imports: [],
    prebuilt: [await builtHost(sdk, options)],
    placeholders: {
      compiler: [...sdk.compiler, ...flags],
      role: callee ? ["call", ...wordsFor(callee)] : ["program"],
    },
  };
}

function nodeClassesFor({ contract, classes }: Callee, text: string): string[] {
  const named = (["linked", "tree"] as const).filter((kind) => text.includes(NODE_NAMES[kind]));
  return [...new Set<NodeKind>([...nodeKindsIn(contract), ...named])]
    .filter((kind) => !classes.includes(NODE_NAMES[kind])).map(nodeClass);
}

/** What host/Call.cs reads. */
function wordsFor({ contract, definitions }: Callee): string[] {
  const replies = replyKinds(contract);
  const methods = definitions.map(({ owner = "", name, details }, at) => {
    const { types, overload } = details as Details;
    return [owner, name, types.length, overload, replies[at]].join(" ");
  });
  return [String(contract.changes ?? -1), contract.copy ? "copy" : "any", ...methods];
}
