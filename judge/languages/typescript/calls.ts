import type { Contract } from "../../signature/contract.ts";
import { changeStrings, codeOnly, opensStdin, timesNamed, topLevel } from "../common/code_only.ts";
import { type Outline, outlineOf } from "../common/outline.ts";
import type { Calls, Scan } from "../language.ts";
import { callStarter } from "./call_starter.ts";
import { definitionsIn } from "./definitions.ts";
import { IMPORTING, SYNTAX } from "./syntax.ts";

const READING = /\bstdin\b|\bread(File)?(Sync)?\s*\(\s*0\b|\bprompt\s*\(|=\s*prompt\s*[;,\n]/;
const MAY_PRINT = /\b(console|Deno|process|globalThis)\b/;
/** In an outline, what defines something and runs nothing. */
const INERT =
  /\b(function|class)\b[^;{]{0,200}\{\d+\}|(\(\d+\)[^;=\n]{0,200})?=>\s?\{\d+\}|\bnew (Map|Set)\(\d+\)/g;

export const calls: Calls = { scan, starter: (contract) => callStarter(contract, { typed: true }) };

function scan(text: string, contract: Contract): Scan {
  // With each gap one character, no pattern backtracks over white space.
  const spaced = codeOnly(text, SYNTAX);
  const code = spaced.replace(/\s+/g, (gap) => gap.includes("\n") ? "\n" : " ");
  const outline = outlineOf(code);
  const { definitions, classes } = definitionsIn(outline);
  const isSurelyCall = defines("solution", spaced);
  const { kind, className, methods } = contract;
  const names = methods.map(({ name }) => name);
  // These may be made at run time: by a wrapper, a constructor or a parent class.
  if (kind !== "function" && !classes.includes(className) && defines(className, code)) {
    classes.push(className);
  }
  const owner = kind !== "function" && classes.includes(className) ? className : undefined;
  for (const name of new Set(kind === "function" ? ["solution", ...names] : names)) {
    if (definitions.some((each) => each.name === name && each.owner === owner)) continue;
    const isThere = owner
      ? new RegExp(`\\b(this\\.${name}\\s*=|class\\s+${owner}\\s+extends\\b)`).test(code) ||
        (!code.includes(`class ${owner}`) && timesNamed(name, code) > 0)
      : defines(name, spaced);
    if (isThere) definitions.push({ name, owner, isLenient: true });
  }
  const readsInput = READING.test(code) || opensStdin(text, SYNTAX);
  return {
    definitions: definitions.filter((each) => each.owner || each.name !== owner),
    classes,
    readsInput,
    hasEntryPoint: hasEntryPoint(text, { code, outline }),
    isSurelyCall: isSurelyCall && !readsInput,
  };
}

/** Whether the file declares, exports or passes on a top-level `name`, whatever its value. */
function defines(name: string, code: string): boolean {
  if (!code.includes(name)) return false;
  const has = (pattern: string, text: string): boolean => new RegExp(pattern, "m").test(text);
  const declared = String.raw`\b(function\s*\*?|const|let|var)\s*\b${name}(?![\w$])`;
  const assigned = String
    .raw`(?<![\w$.])${name}\s*=\s*(async\b|function\b|(\([^()]*\)|[\w$]+)\s*=>)`;
  const exported = String.raw`\bexport\s*\{[^{}]*\b${name}\s*[,}]|` +
    String.raw`\bexports(\.${name}\s*=|\s*=\s*\{[^}]*\b${name}\b)`;
  const passedOn = String.raw`^import\b[^;"]*\b${name}\b|^(const|let|var)\b[^;{}]*,\s*${name}\s*=`;
  return has(`${declared}|${assigned}`, topLevel(code)) || has(exported, code) ||
    // A file that goes on to use what it has imported is a program.
    (timesNamed(name, code) === 1 && has(passedOn, code));
}

function hasEntryPoint(
  text: string,
  { code, outline }: { code: string; outline: Outline },
): boolean {
  const imported: string[] = [];
  changeStrings(text, {
    syntax: SYNTAX,
    change(string, before): string {
      if (IMPORTING.test(before) && string !== "@judge") imported.push(string);
      return string;
    },
  });
  if (imported.some((name) => /^(\.|\/|file:)/.test(name))) return true;
  if (imported.length === 0 && !MAY_PRINT.test(code)) return false;
  return outline.text.replace(INERT, "").matchAll(/([([{])(\d+)/g)
    .some(([, bracket, group]) => bracket === "(" || outline.groups[Number(group)].includes("("));
}
