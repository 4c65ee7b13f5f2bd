import type { Contract } from "../../signature/contract.ts";
import { type Item, itemsOf, splitParameters } from "../common/brace_blocks.ts";
import { opensStdin } from "../common/code_only.ts";
import type { Scan } from "../language.ts";
import { definitionsOf, type Overload } from "./overloads.ts";
import {
  classesWithMain,
  codeOf,
  JAVA_SYNTAX,
  LETTER,
  TYPE,
  withoutUnicodeEscapes,
} from "./syntax.ts";

/** The class that the judge puts around methods that stand in none. */
export const WRAPPER = "Attempt";

const DECLARED_TYPE = new RegExp(String.raw`^[^(=]*?(?<![.\w])${TYPE}`, "u");
const NAME = new RegExp(`(?<!${LETTER})${LETTER}+(?=[\\s[\\]]*$)`, "u");
const READING = /\b(System|FileDescriptor)\s*\.\s*(in|console)\b|\bIO\.readln\b/;

export function scan(text: string, contract: Contract): Scan {
  const plain = withoutUnicodeEscapes(text);
  const code = codeOf(plain);
  const overloads: Overload[] = [];
  const classes: string[] = [];
  const visit = (body: string, path: string[]): void => {
    for (const item of itemsOf(body)) {
      if (!item.body) continue;
      const name = item.head.match(DECLARED_TYPE)?.[1];
      if (!name) {
        overloads.push(...methodIn(item, path));
        continue;
      }
      if (path.length === 0) classes.push(name);
      // The class to call may stand inside one that tries it out.
      const isWanted = path.length === 1 && ["Solution", contract.className].includes(name);
      if (path.length === 0 || isWanted) visit(item.body.code, [...path, name]);
    }
  };
  visit(code, []);
  return {
    definitions: definitionsOf(overloads),
    classes,
    readsInput: READING.test(code) || (/\bSystem\.\*/.test(code) && /\bin\b/.test(code)) ||
      opensStdin(plain, JAVA_SYNTAX),
    hasEntryPoint: classesWithMain(code).length > 0,
  };
}

function methodIn({ head }: Item, path: string[]): Overload[] {
  const [open, close] = [head.indexOf("("), head.lastIndexOf(")")];
  if (open < 0 || close < open) return [];
  const before = head.slice(0, open).trimEnd();
  const [name, owner] = [before.match(NAME)?.[0], path.at(-1)];
  if (!name || [before, owner, "main"].includes(name) || before.includes("=")) return [];
  const types = splitParameters(head.slice(open + 1, close)).map((each) => each.replace(NAME, ""));
  return [{
    name,
    owner,
    holder: path.join("$") || WRAPPER,
    isStatic: /\bstatic\b/.test(before),
    isPrivate: /\bprivate\b/.test(before),
    types,
    required: types.length,
  }];
}
