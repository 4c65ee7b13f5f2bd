import type { Contract } from "../../signature/contract.ts";
import { isSameName } from "../../signature/spelling.ts";
import { codeOnly, opensStdin, timesNamed } from "../common/code_only.ts";
import type { Calls, Definition, Scan } from "../language.ts";
import { callStarter } from "./call_starter.ts";
import { type Contents, contentsOf } from "./definitions.ts";
import { SYNTAX } from "./syntax.ts";

const DEFINED = /^(def\s+solution\s*\(|solution\s*[:=])/m;
const READING = /\b(__)?stdin(__)?\b|\b(raw_)?input\s*\(|\b(open|read)\s*\(\s*0\b/;
/** As in `solution = Solution()`, before a few examples are tried. */
const AN_OBJECT = /^solution *= *Solution\(\)(?!\.)/m;

export const calls: Calls = { scan, starter: callStarter, wideIntegers: true };

function scan(text: string, contract: Contract): Scan {
  const code = codeOnly(text, SYNTAX);
  const names = contract.methods.map(({ name }) => name);
  const wanted = (name: string): boolean =>
    name === "solution" || names.some((each) => isSameName(each, name));
  const contents = contentsOf(code, wanted);
  const isObject = AN_OBJECT.test(code) && !/\bdef\s+__call__\b/.test(code);
  const hasSolution = (DEFINED.test(code) && !isObject) || passesOn("solution", code);
  const isSolution = ({ name, owner }: Definition): boolean => !owner && name === "solution";
  // The last of equal names wins, so a class's own methods follow those that it inherits.
  const definitions = inherited(contents, contract)
    .concat(contents.definitions.filter((each) => !isSolution(each)))
    .map((each) => withoutSelf(each, contract));
  if (hasSolution) {
    definitions.push(contents.definitions.findLast(isSolution) ?? { name: "solution" });
  }
  for (const name of names) {
    const isMissing = !definitions.some((each) => isSameName(each.name, name));
    if (isMissing && passesOn(name, code)) definitions.push({ name });
  }
  const readsInput = READING.test(code) || opensStdin(text, SYNTAX);
  return {
    definitions,
    classes: [...contents.classes.keys()],
    readsInput,
    hasEntryPoint: contents.runsCode,
    isSurelyCall: hasSolution && !readsInput,
  };
}

/** What the customary class has from its parents. One from another module may have any method. */
function inherited(
  { definitions, classes }: Contents,
  { kind, className, methods }: Contract,
): Definition[] {
  const parents = new Set(classes.get(className));
  // A set's iterator also visits what is added on the way.
  for (const name of parents) classes.get(name)?.forEach((parent) => parents.add(parent));
  const isUnseen = kind !== "function" &&
    [...parents].some((name) => name !== "object" && !classes.has(name));
  const unseen: Definition[] = isUnseen ? methods.map(({ name }) => ({ name })) : [];
  return unseen.concat(definitions.filter(({ owner = "" }) => parents.has(owner)))
    .map((each) => ({ ...each, owner: className }));
}

/** A method that was written with the customary arguments alone is called on its class. */
function withoutSelf(definition: Definition, { methods }: Contract): Definition {
  const count = methods.find(({ name }) => isSameName(name, definition.name))?.parameters.length;
  const { arity, details } = definition as Definition & { details?: { lacksSelf: boolean } };
  return details?.lacksSelf && arity![1] + 1 === count
    ? { ...definition, isStatic: true, arity: [count, count] }
    : definition;
}

/** A file that goes on to use what it has imported is a program. */
function passesOn(name: string, code: string): boolean {
  const imported = String.raw`^from\s.{0,200}\bimport\b.{0,2000}\b${name} *(,|\)|$)`;
  return timesNamed(name, code) === 1 && new RegExp(imported, "m").test(code);
}
