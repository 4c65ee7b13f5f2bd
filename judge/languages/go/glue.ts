/** The part of the host that is written for one attempt: its `main`, and the types that it lacks. */
import { Uncallable } from "../../build/build_failure.ts";
import { innermost, nodeKindOf, nodeKindsIn, type Parameter } from "../../signature/contract.ts";
import { NODE_CLASSES, requireHolds, type WrittenParameter } from "../common/written_type.ts";
import type { Callee } from "../language.ts";
import { type Details, isConstructor } from "./calls.ts";
import type { Outline } from "./outline.ts";
import { nodeDefinition, typeOf, writtenAs } from "./types.ts";

export function glueFor(
  { contract, className, definitions }: Callee,
  { outline, path, label }: { outline: Outline; path: string; label: string },
): string {
  const kinds = nodeKindsIn(contract);
  const lacking = kinds.filter((kind) => !outline.names.has(NODE_CLASSES[kind]));
  // An attempt may use these for its own ends, in a kata that has none.
  for (const kind of ["linked", "tree"] as const) {
    const name = NODE_CLASSES[kind];
    if (!kinds.includes(kind) && !outline.names.has(name) && outline.code.includes(name)) {
      lacking.push(kind);
    }
  }
  const methods = definitions.flatMap(({ name, owner, details }, at) => {
    const { parameters, hasResult } = details as Details;
    const method = contract.methods[at];
    // A round trip may go through any encoding.
    const isEncoded = contract.kind === "roundTrip" && at === 1 &&
      parameters[0]?.type.kind === "list";
    if (!isEncoded) requireHolds(parameters, { given: method.parameters, name, path, typeOf });
    const call = `${owner ? "judge_object." : ""}${name}(${argumentsFor(parameters)})`;
    const { changes } = contract;
    const type = changes === undefined ? method.returns : method.parameters[changes].type;
    const wanted = `judge_wanted = "${type ? nodeKindOf(type) ?? innermost(type) : ""}"`;
    const reply = changes === undefined && type && hasResult
      ? `judge_reply(${call})`
      : `${call}; judge_reply(${changes === undefined ? "nil" : `judge_${changes}`})`;
    return [`case ${at}:`, ...reading(parameters), wanted, reply];
  });
  return [
    "package main",
    ...lacking.map(nodeDefinition),
    `const judge_attempt = ${JSON.stringify(label)}`,
    "func main() {",
    "defer judge_reportPanic()",
    className ? `var judge_object *${className}` : "",
    "for judge_steps := judge_begin(); judge_steps > 0; judge_steps-- {",
    "switch judge_nextStep() {",
    "case -1:",
    ...className ? construction(className, { given: contract.parameters, outline, path }) : [],
    ...className ? ["_ = judge_object"] : [],
    ...methods,
    "}",
    "}",
    "judge_end()",
    "}",
  ].join("\n");
}

function construction(
  className: string,
  { given, outline, path }: { given: Parameter[]; outline: Outline; path: string },
): string[] {
  const makers = outline.funcs.filter((func) =>
    isConstructor(func) && func.result.split(/[\s*()]+/).includes(className)
  );
  const maker = makers.find(({ name }) => name === "Constructor") ??
    makers.find(({ parameters }) => parameters.length === given.length);
  if (!maker && given.length === 0) {
    return [`var judge_made ${className}`, "judge_object = &judge_made"];
  }
  if (!maker) {
    const list = given.map(({ name, type }) => `${name} ${typeOf(type)}`).join(", ");
    throw new Uncallable(
      `${path}: there is no Constructor for ${className}`,
      `Add func Constructor(${list}) ${className}.`,
    );
  }
  const parameters = writtenAs(maker.parameters, outline.types);
  requireHolds(parameters, { given, name: maker.name, path, typeOf });
  return [
    ...reading(parameters),
    `judge_made := ${maker.name}(${argumentsFor(parameters)})`,
    `judge_object = ${maker.result.includes("*") ? "" : "&"}judge_made`,
  ];
}

function reading(parameters: WrittenParameter[]): string[] {
  return parameters.map(({ text }, at) => `var judge_${at} ${text}; judge_argument(&judge_${at})`);
}

function argumentsFor(parameters: WrittenParameter[]): string {
  return parameters.map((_, at) => `judge_${at}`).join(", ");
}
