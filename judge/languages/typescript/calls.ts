import type { Contract } from "../../signature/contract.ts";
import { changeStrings, codeOnly, opensStdin, timesNamed, topLevel } from "../common/code_only.ts";
import { type Outline, outlineOf } from "../common/outline.ts";
import type { Calls, Definition, Scan } from "../language.ts";
import { callStarter } from "./call_starter.ts";
import { definitionsIn } from "./definitions.ts";
import { IMPORTING, SYNTAX } from "./syntax.ts";

const READING = /\bstdin\b|\bread(File)?(Sync)?\s*\(\s*0\b|\bprompt\s*\(|=\s*prompt\s*[;,\n]/;
const MAY_PRINT = /\b(console|Deno|process|globalThis)\b/;
/** As in `const solution = new Solution()`, before a few examples are tried. */
const AN_OBJECT = /\bsolution ?(: ?Solution ?)?= ?new Solution\b(\(\d+\))?(?![.(])/;
const FILLED_IN =
  /(?<=!|typeof )[\w$]+|(?<![\w$.])[\w$]+(?= ?(\|\||\?\?|=(?![=>])|[=!]==? ?(undefined|null)\b))/g;
/** In an outline, what defines something and runs nothing. */
const INERT =
  /\b(function|class)\b[^;{]{0,200}\{\d+\}|(\(\d+\)[^;=\n]{0,200})?=>\s?\{\d+\}|\bnew (Map|Set)\(\d+\)/g;

export const calls: Calls = { scan, starter: (contract) => callStarter(contract, { typed: true }) };

function scan(text: string, { kind, className, methods }: Contract): Scan {
  const code = codeOnly(text, SYNTAX);
  // With each gap one character, no pattern backtracks over white space.
  const outline = outlineOf(code.replace(/\s+/g, (gap) => gap.includes("\n") ? "\n" : " "));
  const { definitions, classes } = definitionsIn(outline);
  const hasSolution = defines("solution", code) && !AN_OBJECT.test(outline.text);
  const isClass = kind !== "function" && (classes.includes(className) || defines(className, code));
  const owner = isClass ? className : undefined;
  // These may be made at run time: by a wrapper, a constructor or a parent class.
  for (const { name } of methods) {
    if (definitions.some((each) => each.name === name && each.owner === owner)) continue;
    const isThere = owner
      ? mayHaveMethod(code, { owner, name })
      : name === "solution"
      ? hasSolution
      : defines(name, code);
    if (isThere) definitions.push({ name, owner });
  }
  const forgives = leniencyIn(code);
  const readsInput = READING.test(code) || opensStdin(text, SYNTAX);
  return {
    definitions: definitions.filter((each) => each.owner || each.name !== owner)
      .map((each) => ({ ...each, isLenient: each.name === "solution" || forgives(each) })),
    classes,
    readsInput,
    hasEntryPoint: hasEntryPoint(text, { code, outline }),
    isSurelyCall: hasSolution && !readsInput,
  };
}

/**
 * JavaScript allows any number of arguments. A wrong number is taken to be meant where the code reads
 * `arguments`, or fills in its last parameter by hand, as in `depth = depth || 0`.
 */
function leniencyIn(code: string): (definition: Definition) => boolean {
  const readsArguments = /\barguments\b/.test(code);
  const filledIn = new Set(code.match(FILLED_IN));
  return ({ details }) => readsArguments || filledIn.has(details as string);
}

function mayHaveMethod(code: string, { owner, name }: { owner: string; name: string }): boolean {
  const has = (pattern: string): boolean => new RegExp(pattern).test(code);
  return has(`\\bclass\\s+${owner}\\b`)
    ? has(`\\bthis\\.${name}\\s*=|\\bclass\\s+${owner}\\s+extends\\b`)
    : has(`\\b${name}\\b`);
}

/** Whether the file declares, exports or passes on a top-level `name`, whatever its value. */
function defines(name: string, code: string): boolean {
  if (!code.includes(name)) return false;
  const has = (pattern: string, text: string): boolean => new RegExp(pattern, "m").test(text);
  const { raw } = String;
  const declared = raw`\b(function(\s*\*)?|const|let|var)\s*\b${name}(?![\w$])`;
  const assigned = raw`(?<![\w$.])${name}\s*=\s*(async\b|function\b|(\([^()]*\)|[\w$]+)\s*=>)`;
  const exported = raw`\bexport\s*\{[^{}]*\b${name}\s*[,}]|` +
    raw`\bexports(\.${name}\s*=|\s*=\s*\{[^}]{0,2000}\b${name}\b)`;
  const passedOn = raw`^import\b[^;"]{0,2000}\b${name}\b|` +
    raw`^(const|let|var)\b[^;{}]{0,2000},\s*${name}\s*=`;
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
