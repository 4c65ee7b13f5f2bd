import type { Contract } from "../../signature/contract.ts";
import { isSameName } from "../../signature/spelling.ts";
import { codeOnly, opensStdin, timesNamed } from "../common/code_only.ts";
import type { Calls, Definition, Scan } from "../language.ts";
import { callStarter } from "./call_starter.ts";
import { contentsOf } from "./definitions.ts";
import { SYNTAX } from "./syntax.ts";

const DEFINED = /^(def\s+solution\s*\(|solution\s*[:=])/m;
const READING = /\b(__)?stdin(__)?\b|\b(raw_)?input\s*\(|\b(open|read)\s*\(\s*0\b/;
/** As in `solution = Solution()`, before a few examples are tried. */
const AN_OBJECT = /^solution *= *Solution\(\)/m;

export const calls: Calls = { scan, starter: callStarter, wideIntegers: true };

function scan(text: string, { kind, className, methods }: Contract): Scan {
  const code = codeOnly(text, SYNTAX);
  const names = methods.map(({ name }) => name);
  const wanted = (name: string): boolean =>
    name === "solution" || names.some((each) => isSameName(each, name));
  const contents = contentsOf(code, wanted);
  const { classes, runsCode } = contents;
  const isObject = AN_OBJECT.test(code) && !/\bdef\s+__call__\b/.test(code);
  const hasSolution = (DEFINED.test(code) && !isObject) || passesOn("solution", code);
  let definitions = contents.definitions.filter(({ name, owner }) => owner || name !== "solution");
  if (hasSolution) {
    const written = contents.definitions.findLast(({ name, owner }) =>
      !owner && name === "solution"
    );
    definitions.push({ name: "solution", ...written });
  }
  const family = new Set([className]);
  // A set's iterator also visits what is added on the way.
  for (const name of family) classes.get(name)?.forEach((parent) => family.add(parent));
  const hasUnseenParent = classes.has(className) &&
    [...family].some((name) => name !== "object" && !classes.has(name));
  const inherited = definitions.filter(({ owner = "" }) =>
    owner !== className && family.has(owner)
  );
  // The last of equal names wins, so a class's own methods must follow those that it inherits.
  definitions = inherited.map((each): Definition => ({ ...each, owner: className })).concat(
    definitions,
  );
  for (const name of names) {
    if (definitions.some((each) => isSameName(each.name, name))) continue;
    if (kind !== "function" && hasUnseenParent) definitions.push({ name, owner: className });
    else if (passesOn(name, code)) definitions.push({ name });
  }
  const readsInput = READING.test(code) || opensStdin(text, SYNTAX);
  return {
    definitions,
    classes: [...classes.keys()],
    readsInput,
    // A module that it imports may be the program.
    hasEntryPoint: runsCode || (definitions.length === 0 && /\bimport\b/.test(code)),
    isSurelyCall: hasSolution && !readsInput,
  };
}

/** A file that goes on to use what it has imported is a program. */
function passesOn(name: string, code: string): boolean {
  return timesNamed(name, code) === 1 &&
    new RegExp(String.raw`^from\s.*\bimport\b.*\b${name} *(,|\)|$)`, "m").test(code);
}
