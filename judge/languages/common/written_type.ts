/** The types that an attempt's parameters are written with, in terms that no language owns. */
import { Uncallable } from "../../build/build_failure.ts";
import { nodeKindOf, type Parameter, type ValueType } from "../../signature/contract.ts";

export const NODE_CLASSES = { linked: "ListNode", tree: "TreeNode", graph: "Node", random: "Node" };

/** A `code` is an integer type that also serves for characters. A host can make no `other`. */
export type WrittenType =
  | { kind: "integer" | "code" | "float" | "bool" | "char" | "string" | "other" }
  | { kind: "nodes"; name: string }
  | { kind: "list"; of: WrittenType };

export interface WrittenParameter {
  /** The type as it stands in the source. */
  text: string;
  type: WrittenType;
}

const HOLDERS: Record<string, WrittenType["kind"][]> = {
  int: ["integer", "code", "float"],
  long: ["integer", "code", "float"],
  bits: ["integer", "code"],
  float: ["float"],
  bool: ["bool"],
  char: ["char", "code", "string"],
  string: ["string"],
  line: ["string"],
};

/** Whether a host can fit a value of the type `given` to the type that is `written`. */
export function canHold(written: WrittenType, given: ValueType): boolean {
  if (given.kind === "list") {
    if (written.kind === "string") return given.of.kind === "char";
    return written.kind === "list" && canHold(written.of, given.of);
  }
  if (nodeKindOf(given)) return written.kind === "nodes";
  if (written.kind !== "list") return HOLDERS[given.kind].includes(written.kind);
  return ["string", "line"].includes(given.kind) && canHold(written.of, { kind: "char" });
}

export function canHoldAll(written: WrittenParameter[], given: Parameter[]): boolean {
  return written.length === given.length &&
    given.every(({ type }, at) => canHold(written[at].type, type));
}

/** Throws one line, where the compiler would write pages about the glue. */
export function requireHolds(
  written: WrittenParameter[],
  { given, name, path, typeOf }: {
    given: Parameter[];
    /** The function's. */
    name: string;
    path: string;
    typeOf(type: ValueType): string;
  },
): void {
  if (canHoldAll(written, given)) return;
  if (written.length !== given.length) {
    const wanted = given.map(({ name, type }) => `${name} (${typeOf(type)})`).join(", ");
    throw new Uncallable(
      `${path}: ${name} has the wrong number of parameters`,
      `It must take ${wanted || "none"}.`,
    );
  }
  const at = given.findIndex(({ type }, at) => !canHold(written[at].type, type));
  throw new Uncallable(
    `${path}: ${name} cannot be given ${given[at].name} as ${written[at].text}`,
    `Declare that parameter as ${typeOf(given[at].type)}.`,
  );
}
