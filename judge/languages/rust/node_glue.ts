/** Ties the host to the node types that an attempt has, and defines those that it lacks. */
import { Uncallable } from "../../build/build_failure.ts";
import { type NodeKind, nodeKindOf, nodeKindsIn } from "../../signature/contract.ts";
import { NODE_CLASSES, type WrittenType } from "../common/written_type.ts";
import type { Callee } from "../language.ts";
import type { Details } from "./calls.ts";
import type { Outline } from "./outline.ts";
import {
  customaryPointer,
  LINKS,
  nodeFields,
  type Pointer,
  pointerTo,
  writtenAs,
} from "./types.ts";

export interface NodeGlue {
  definitions: string[];
  ties: string[];
}

export function nodeGlueFor(
  callee: Callee,
  { outline, path }: { outline: Outline; path: string },
): NodeGlue {
  const glue: NodeGlue = { definitions: [], ties: [] };
  const kinds = nodeKindsIn(callee.contract);
  for (const kind of kinds) {
    const written = writtenPointers(kind, callee);
    const customary = customaryPointer(kind, Boolean(callee.contract.cycle));
    const [given, name] = written[0] ?? [customary, NODE_CLASSES[kind]];
    const own = outline.structs.get(name);
    const names = own ? [...own.keys()] : ["val", ...LINKS[kind]];
    const value = names.find((field) => /^(val|value|data)$/.test(field));
    const links = writtenAs(LINKS[kind].map((field) => own?.get(field) ?? ""), outline);
    const pointer = own ? pointerIn(links[0].type)?.[0] : given;
    if (
      !value || !pointer ||
      (own ? links.some(({ type }) => !pointerIn(type)) : name !== NODE_CLASSES[kind])
    ) {
      throw new Uncallable(
        `${path}: the judge cannot make a ${name}`,
        `Use ${NODE_CLASSES[kind]} { ${
          nodeFields(kind, customary).join(", ")
        } }, which needs no definition.`,
      );
    }
    const needsSharing = customary === "raw" || kind === "graph" || kind === "random" ||
      callee.contract.methods.some(({ parameters }) =>
        parameters.some(({ type }) => type.kind === "node")
      );
    if (pointer === "box" && needsSharing) {
      throw new Uncallable(
        `${path}: a Box has one owner, and here a node can be reached in two ways`,
        `Use ${pointerTo(name, customary)} instead of Box<${name}>.`,
      );
    }
    if (written.some((each) => each[0] !== pointer || each[1] !== name)) {
      throw new Uncallable(
        `${path}: the parameters do not point to a ${name} as its fields do`,
        `Use ${pointerTo(name, pointer)} in both.`,
      );
    }
    if (!own) glue.definitions.push(definitionOf(kind, pointer));
    const others = names.filter((field) => field !== value && !LINKS[kind].includes(field));
    glue.ties.push(tieOf(name, { kind, pointer, value, others }));
  }
  // An attempt may use these for its own ends, in a kata that has none.
  for (const kind of ["linked", "tree"] as const) {
    if (!kinds.includes(kind) && outline.code.includes(NODE_CLASSES[kind])) {
      glue.definitions.push(definitionOf(kind, customaryPointer(kind)));
    }
  }
  return glue;
}

/** How the parameters that take nodes of this kind point to them, and to what. */
function writtenPointers(kind: NodeKind, { contract, definitions }: Callee): [Pointer, string][] {
  return contract.methods.flatMap(({ parameters }, method) =>
    parameters.flatMap(({ type }, at) => {
      const written = (definitions[method].details as Details).parameters[at];
      return nodeKindOf(type) === kind ? [pointerIn(written.type)!] : [];
    })
  );
}

function pointerIn(type: WrittenType): [Pointer, string] | undefined {
  if (type.kind === "list") return pointerIn(type.of);
  return type.kind === "nodes" ? type.name.split(" ") as [Pointer, string] : undefined;
}

function tieOf(
  name: string,
  { kind, pointer, value, others }: {
    kind: NodeKind;
    pointer: Pointer;
    value: string;
    others: string[];
  },
): string {
  const fields = [
    `${value}: input.argument()`,
    ...blankLinks(kind, pointer),
    ...others.map((field) => `${field}: Default::default()`),
  ];
  // Assigning to a link would compile the code that drops the one before.
  const links = LINKS[kind].map((field, at) =>
    `${at} => std::mem::forget(std::mem::replace(&mut self.${field}, input.argument())),`
  );
  return `impl judge_host::Node for ${name} {
  const LINKS: usize = ${links.length};
  fn read_value(input: &mut judge_host::Input) -> Self { Self { ${fields.join(", ")} } }
  fn read_link(&mut self, field: usize, input: &mut judge_host::Input) {
    match field { ${links.join(" ")} _ => {} }
  }
  fn describe(&self, out: &mut judge_host::Output) {
    out.node_value(&self.${value});
    ${LINKS[kind].map((field) => `judge_host::Link::link(&self.${field}, out);`).join(" ")}
  }
}`;
}

function blankLinks(kind: NodeKind, pointer: Pointer): string[] {
  const blank = pointer === "raw" ? "std::ptr::null_mut()" : "Default::default()";
  return LINKS[kind].map((field) => `${field}: ${blank}`);
}

function definitionOf(kind: NodeKind, pointer: Pointer): string {
  const name = NODE_CLASSES[kind];
  return `#[derive(PartialEq, Eq, Clone, Debug)]
pub struct ${name} { ${nodeFields(kind, pointer).join(", ")} }
impl ${name} {
  #[inline]
  pub fn new(val: i32) -> Self { Self { val, ${blankLinks(kind, pointer).join(", ")} } }
}`;
}
