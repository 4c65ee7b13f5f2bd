/** A kata's statement, with the sections that its signature writes. */
import {
  type Contract,
  fieldsOf,
  type Method,
  type NodeKind,
  nodeKindsIn,
  type Parameter,
  resultTypeOf,
  type ValueType,
} from "../signature/contract.ts";
import { describeType } from "../signature/fit.ts";
import { isLine, rowTypeOf, writeCase, writeResult } from "../signature/text_form.ts";
import { readTypedCase, readTypedResult } from "../signature/typed_case.ts";
import { ignoringErrors } from "../support/errors.ts";
import { MIB, readText } from "../support/files.ts";
import { isHandout } from "./handout.ts";
import type { Kata } from "./kata.ts";
import { limitsInWords } from "./limits_in_words.ts";

/** Where a statement lies, in a kata and in a problem package. */
export const STATEMENT_FOLDERS: readonly string[] = [".", "statement", "problem_statement"];
const LONGEST_SAMPLE = 400;

const NODE_WORDS: Record<NodeKind, string> = {
  linked: "A linked list is its first `ListNode` (`val`, `next`), or null if it is empty.",
  tree: "A tree is its root `TreeNode` (`val`, `left`, `right`), or null if it is empty. " +
    "It is written in level order, with `null` for a missing child.",
  graph: "A graph is one `Node` of it (`val`, `neighbors`), or null if it is empty.",
  random: "Such a list is its first `Node` (`val`, `next`, `random`), or null if it is empty.",
};

/** The call and its limits go before the examples, and what only a program needs at the end. */
export function statementOf(kata: Kata): string {
  const { title, files, signature, contract } = kata;
  const written = files.statement ? readText(files.statement, 4 * MIB) : `# ${title}`;
  // A handout was exported with these sections in it.
  if (!contract || isHandout(kata)) return written;
  const at = written.search(/^## Examples?\b/im);
  const hasOwnLimits = /^## Limits\b/im.test(written);
  const sections = signature
    ? customarySections(contract, { hasOwnLimits })
    : callSections(contract);
  const [task, examples] = at < 0 ? [written, ""] : [written.slice(0, at), written.slice(at)];
  const parts = [
    task,
    sections,
    examples,
    signature ? "" : programSections(contract, firstSample(kata, contract)),
  ];
  return `${parts.filter(Boolean).map((part) => part.trimEnd()).join("\n\n")}\n`;
}

/** A statement with no limits of its own leads with the customary call. */
function customarySections(
  contract: Contract,
  { hasOwnLimits }: { hasOwnLimits: boolean },
): string {
  const [call, limits] = [callParagraphs(contract), limitsInWords(contract.bounds, contract)];
  const bonus = "Larger cases are its bonus tier, and run with `--hard`.";
  const paragraphs = hasOwnLimits
    ? ["## The customary call", ...call, `These limits apply to this call. ${bonus}`, limits]
    : ["## The call", ...call, "## Limits", `These apply to the call above. ${bonus}`, limits];
  return paragraphs.join("\n\n");
}

function callSections(contract: Contract): string {
  const { bounds, hardBounds } = contract;
  const wider = hardBounds.slice(bounds.length);
  return [
    "## The call",
    ...callParagraphs(contract),
    ...bounds.length > 0 ? ["## Limits", limitsInWords(bounds, contract)] : [],
    ...wider.length > 0 ? ["In the bonus tier (`--hard`):", limitsInWords(wider, contract)] : [],
  ].join("\n\n");
}

interface ProgramTexts {
  input: string;
  output: string;
}

/** As a program reads and prints it. A faulty sample is for `verify` to report. */
function firstSample({ cases }: Kata, contract: Contract): ProgramTexts | undefined {
  const source = cases.find(({ group }) => group === "sample")?.source;
  if (source?.kind !== "listed" || source.input.length > LONGEST_SAMPLE) return undefined;
  return ignoringErrors(() => {
    const values = readTypedCase(source.input, contract);
    const result = readTypedResult(source.expected!, { contract, values });
    return {
      input: writeCase(values, contract),
      output: writeResult(result, { contract, values }),
    };
  });
}

function programSections(contract: Contract, sample: ProgramTexts | undefined): string {
  const shown = (part: keyof ProgramTexts): string[] =>
    sample?.[part].trim()
      ? ["For the first sample:", sample[part].replace(/^(?=.)/gm, "    ").trimEnd()]
      : [];
  const { kind, methods } = contract;
  const fields = fieldsOf(contract).map(({ name, type }) => `- \`${name}\`: ${layoutOf(type)}.`);
  const calls = kind === "design"
    ? [
      "- The number of calls. Then for each, the method's name on a line, and its arguments in the same way.",
    ]
    : [];
  const argumentLines = new Set(
    kind === "design"
      ? methods.flatMap(({ parameters }) =>
        parameters.map(({ name, type }) => `  - \`${name}\`: ${layoutOf(type)}.`)
      )
      : [],
  );
  const output = kind === "design"
    ? [
      "A program prints the result of each call that has one.",
      methods.flatMap(({ name, returns }) =>
        returns ? [`- \`${name}\`: ${layoutOf(returns)}.`] : []
      ).join("\n"),
    ]
    : [`A program prints the result: ${layoutOf(resultTypeOf(contract)!)}.`];
  return [
    "## Input",
    "A whole program, in place of the call, reads these from standard input, in this order:",
    [...fields, ...calls, ...argumentLines].join("\n"),
    ...shown("input"),
    "## Output",
    ...output,
    ...shown("output"),
  ].join("\n\n");
}

function callParagraphs(contract: Contract): string[] {
  const { kind, className, parameters, methods, changes, cycle, copy, anyOrder } = contract;
  const described = ({ name, parameters, returns }: Method): string => {
    const taken = parameters.map((each) => `\`${each.name}\` is ${describeType(each.type)}`);
    const facts = [...taken, ...returns ? [`the result is ${describeType(returns)}`] : []];
    return `${headOf(name, parameters)}${facts.length > 0 ? `: ${facts.join("; ")}` : ""}.`;
  };
  if (kind !== "function") {
    const made = parameters.length > 0 ? [{ name: className, parameters }] : [];
    const use = kind === "roundTrip"
      ? [`What \`${methods[0].name}\` returns is given to \`${methods[1].name}\` of a new object.`]
      : [];
    return [
      `Write a class \`${className}\`:`,
      [...made, ...methods].map((method) => `- ${described(method)}`).join("\n"),
      ...use,
      ...nodeKindsIn(contract).map((kind) => NODE_WORDS[kind]),
    ];
  }
  const [method] = methods;
  return [[
    described(method),
    ...changes === undefined ? [] : [`It changes \`${method.parameters[changes].name}\` in place.`],
    ...cycle
      ? [
        `\`${cycle}\` is no argument: it is the position that the list's last node leads to, or -1.`,
      ]
      : [],
    ...nodeKindsIn(contract).map((kind) => NODE_WORDS[kind]),
    ...copy ? ["The result must share no node with the original."] : [],
    ...anyOrder
      ? [`The result may be in any order${anyOrder > 1 ? ", and so may each of its lists" : ""}.`]
      : [],
  ].join(" ")];
}

function headOf(name: string, parameters: Parameter[]): string {
  return `\`${name}(${parameters.map((each) => each.name).join(", ")})\``;
}

function layoutOf(type: ValueType): string {
  if (isLine(type)) {
    return type.kind === "char" ? "one character on a line" : "its characters on a line";
  }
  if (type.kind === "tree") {
    return "a count, then that many words on a line: the tree in level order, with `null` for a missing child";
  }
  if (type.kind === "graph") {
    return "a count, then for each node, numbered from 1, the count of its neighbours and a line of them";
  }
  if (type.kind === "random") {
    return "a count, then a line for each node: its value, and the position that its random link leads to, or `null`";
  }
  if (type.kind !== "list" && type.kind !== "linked") {
    return `${type.kind === "node" ? "the node's value" : describeType(type)} on a line`;
  }
  const row = rowTypeOf(type);
  return row
    ? `the number of rows, then for each row ${layoutOf(row)}`
    : "its length on a line, and its items (if any) on the next";
}
