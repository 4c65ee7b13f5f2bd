import { type Item, itemsOf, splitParameters } from "../common/brace_blocks.ts";
import { codeOnly, opensStdin, type Syntax } from "../common/code_only.ts";
import type { Definition, Scan } from "../language.ts";

export interface Details {
  /** The parameters' types. */
  types: string[];
  /** How many methods before it in its class have its name and as many parameters. */
  overload: number;
}

const PLAIN = String.raw`"(?:[^"\\\n]|\\.)*"?`;
const CHARACTER = String.raw`'(?:[^'\\\n]|\\.[^'\n]{0,8})'`;
const HOLE = String.raw`\{(?:[^{}"'\n]|"(?:[^"\\\n]|\\.)*"|${CHARACTER})*\}`;
const NOT_CODE = new RegExp(
  [
    String.raw`//.*|/\*[^]*?(?:\*/|$(?![^]))|^[ \t]*#.*`,
    String.raw`("{3,})[^]*?(?:\1|$(?![^]))`,
    String.raw`(?:@\$?|\$@)"(?:[^"]|"")*"?`,
    String.raw`\$"(?:[^"\\\n{]|\\.|\{\{|${HOLE}|\{)*"?`,
    PLAIN,
    CHARACTER,
  ].join("|"),
  "gm",
);
const SYNTAX: Syntax = (source) => source.matchAll(NOT_CODE);
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const TYPE = new RegExp(
  String
    .raw`^(?:[a-z]+\s+){0,6}?(?:class|struct|interface|enum|record(?:\s+(?:class|struct))?)\s+(${NAME})`,
  "u",
);
const METHOD_NAME = new RegExp(String.raw`(?<=[\s>\])?*])@?(${NAME})\s*(?:<[\w\s,]*>\s*)?\(`, "gu");
const MODIFIERS =
  /^(?:(?:public|private|protected|internal|static|async|unsafe|override|virtual|sealed|new|partial|readonly)\b\s*)*/;
const DIRECTIVE =
  /^(?:(?:global\s+)?using\s+(?:static\s+|\w+\s*=|[\w.:]+$)|extern\s|(?:\w+\s+)?delegate\s)/;
const STATEMENT = /^(?:else|do|await|return|throw|using|lock|if|while|for|foreach|switch|catch)\b/;
const READING = /\bConsole\s*\.\s*(?:Read|ReadLine|In|OpenStandardInput)\b/;
const DEEPEST_NESTING = 8;

/** `className` is looked for inside other classes too. */
export function scan(text: string, className: string): Scan & { hasStatements: boolean } {
  const code = codeOnly(text, SYNTAX);
  const definitions: Definition[] = [];
  const classes: string[] = [];
  let [hasStatements, hasCalls] = [false, false];

  function visit(block: string, { owner, depth }: { owner?: string; depth: number }): void {
    const methods: Definition[] = [];
    for (const item of depth < DEEPEST_NESTING ? itemsOf(block) : []) {
      const head = item.head.replace(/^(?:\[[^\]]*\]\s*)+/, "");
      const [type, inside] = [head.match(TYPE)?.[1], item.body?.code ?? ""];
      if (/^namespace\s/.test(head)) visit(inside, { depth: depth + 1 });
      else if (type) {
        if (!owner) classes.push(type);
        if (!owner || type === className) visit(inside, { owner: type, depth: depth + 1 });
      } else if (head && !DIRECTIVE.test(head)) {
        hasStatements ||= !owner;
        const method = methodOf({ ...item, head }, owner);
        if (method) methods.push(method);
        else hasCalls ||= !owner;
      }
    }
    // Where nothing is marked public, the word has only been left out.
    const hasPublic = methods.some(({ isPrivate, name }) => !isPrivate && name !== "Main");
    const overloads = new Map<string, number>();
    for (const method of methods) {
      const details = method.details as Details;
      const key = `${method.name} ${details.types.length}`;
      overloads.set(key, (details.overload = overloads.get(key) ?? 0) + 1);
      definitions.push({ ...method, isPrivate: method.isPrivate && hasPublic });
    }
  }

  visit(code, { depth: 0 });
  const isMain = ({ name, isStatic }: Definition): boolean => name === "Main" && isStatic === true;
  const readsBare = /\busing\s+static\s+System\.Console\b/.test(code) &&
    /(?<![.\w])(?:Read(?:Line)?\s*\(|In\.)/.test(code);
  return {
    definitions: definitions.filter((definition) => !isMain(definition)),
    classes,
    readsInput: READING.test(code) || readsBare || opensStdin(text, SYNTAX),
    hasEntryPoint: hasCalls || definitions.some(isMain),
    hasStatements,
  };
}

function methodOf({ head, body }: Item, owner?: string): Definition | undefined {
  const [modifiers] = head.match(MODIFIERS)!;
  const rest = head.slice(modifiers.length);
  // A constructor has no type before its name, and so is not found.
  const [found] = rest.matchAll(METHOD_NAME);
  if (!found || STATEMENT.test(rest)) return undefined;
  const returns = rest.slice(0, found.index);
  if (/[=:]|\boperator\b|^\w+\s*\(/.test(returns)) return undefined;
  const start = found.index + found[0].length;
  const end = closingBracket(rest, start);
  if (!body && !rest.includes("=>", end)) return undefined;
  const parameters = splitParameters(rest.slice(start, end));
  const required = parameters.filter((parameter) => !/=|^params\s/.test(parameter));
  const details: Details = { types: parameters.map(typeOf), overload: 0 };
  return {
    name: found[1],
    owner,
    isStatic: /\bstatic\b/.test(modifiers),
    isPrivate: owner !== undefined && !/\b(?:public|internal)\b/.test(modifiers),
    arity: [required.length, parameters.length],
    details,
  };
}

function closingBracket(text: string, start: number): number {
  let depth = 1;
  for (let at = start; at < text.length; at++) {
    if (text[at] === "(") depth++;
    else if (text[at] === ")" && --depth === 0) return at;
  }
  return text.length;
}

function typeOf(parameter: string): string {
  const words = parameter.split("=")[0].trim().replace(/^(?:ref|in|params|this)\s/, "")
    .split(/(?<=[\s>\]?])/);
  return words.slice(0, -1).join("").replace(/[\s?]/g, "");
}
