/** What is added to an attempt's crate: the types that it lacks, and the calls. */
import { Uncallable } from "../../build/build_failure.ts";
import {
  type Contract,
  innermost,
  resultTypeOf,
  type ValueType,
} from "../../signature/contract.ts";
import { requireHolds } from "../common/written_type.ts";
import type { Callee, Definition } from "../language.ts";
import type { Details } from "./calls.ts";
import { nodeGlueFor } from "./node_glue.ts";
import type { Outline } from "./outline.ts";
import { typeOf, writtenAs } from "./types.ts";

interface Attempt {
  outline: Outline;
  path: string;
}

export function glueFor(callee: Callee, attempt: Attempt): string {
  const { contract, className, definitions } = callee;
  const steps = definitions.map((each, at) =>
    `${at} => { ${call(each, { at, contract, ...attempt })} }`
  );
  const nodes = nodeGlueFor(callee, attempt);
  const construction = className && constructionOf(className, { contract, ...attempt });
  // What a file defines or imports by name hides what `*` imports.
  return `use judge_prelude::*;
mod judge_prelude {
  pub use std::{cell::RefCell, collections::*, rc::Rc};
  pub struct Solution;
  ${nodes.definitions.join("\n")}
}
${nodes.ties.join("\n")}
fn main() {
  use judge_host::{AnyReply, KnownReply};
  let (judge_input, judge_output) = judge_host::begin(${Boolean(contract.copy)}, ${
    isText(contract)
  });
  ${className ? `let mut judge_object: Option<${className}> = None;` : ""}
  while judge_input.has_step() {
    match judge_input.next_step(judge_output) {
      ${steps.join("\n")}
      _ => { ${construction ? `std::mem::forget(judge_object.replace(${construction}));` : ""} }
    }
  }
  judge_output.end()
}`;
}

/** Whether a `u8` in the result is a character. */
function isText(contract: Contract): boolean {
  const type = resultTypeOf(contract);
  return contract.kind === "function" && type !== undefined &&
    ["char", "string", "line"].includes(innermost(type));
}

function call(
  { name, owner, details }: Definition,
  { at, contract, path }: { at: number; contract: Contract } & Attempt,
): string {
  const { parameters, receiver } = details as Details;
  const { parameters: given, returns } = contract.methods[at];
  // A round trip may go through any encoding.
  const isEncoded = contract.kind === "roundTrip" && at === 1 &&
    parameters[0]?.type.kind === "list";
  const customary = (type: ValueType): string => typeOf(type, Boolean(contract.cycle));
  if (!isEncoded) requireHolds(parameters, { given, name, path, typeOf: customary });
  const { changes } = contract;
  const args = parameters.map(({ text, type }, at) => {
    if (at !== changes) return `judge_${at}`;
    if (text.startsWith("&")) return `&${text.startsWith("&mut") ? "mut " : ""}*judge_${at}`;
    if (type.kind === "nodes" && !type.name.startsWith("box")) return `judge_${at}.clone()`;
    throw new Uncallable(
      `${path}: ${name} must change ${given[at].name} in place, but takes it by value`,
      `Declare that parameter as &mut ${text}.`,
    );
  });
  const target = receiver
    ? `judge_object.${receiver === "owned" ? "take" : "as_mut"}().unwrap().`
    : `crate::${owner ? `${owner}::` : ""}`;
  const reply = changes !== undefined ? `judge_${changes}` : returns ? "judge_result" : "()";
  return [
    ...parameters.map(({ text }, at) => `let judge_${at}: ${text} = judge_input.argument();`),
    `let judge_result = unsafe { ${target}${name}(${args.join(", ")}) };`,
    "judge_output.begin_reply();",
    `(&judge_host::Reply(&${reply})).send(judge_output);`,
    "judge_output.end_reply(judge_input);",
    // Dropping a long list would recurse as deep as it is long.
    `std::mem::forget(judge_result);`,
    changes === undefined ? "" : `std::mem::forget(judge_${changes});`,
  ].join("\n");
}

function constructionOf(
  className: string,
  { contract: { parameters: given }, outline, path }: { contract: Contract } & Attempt,
): string {
  const maker = outline.fns.find(({ name, owner }) => owner === className && name === "new");
  if (maker) {
    const name = `${className}::new`;
    requireHolds(writtenAs(maker.parameters, outline), { given, name, path, typeOf });
    return `${name}(${given.map(() => "judge_input.argument()").join(", ")})`;
  }
  if (given.length === 0) {
    if (!outline.structs.get(className)?.size) return `${className} {}`;
    if (/\bDefault\b/.test(outline.code)) return `${className}::default()`;
  }
  const list = given.map(({ name, type }) => `${name}: ${typeOf(type)}`).join(", ");
  throw new Uncallable(
    `${path}: ${className} has no constructor`,
    `Add fn new(${list}) -> Self.`,
  );
}
