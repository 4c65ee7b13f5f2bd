/** Finds a file's functions and classes without a parser, whose loading would be felt. */
import { splitParameters } from "../common/brace_blocks.ts";
import { type Outline, outlineOf } from "../common/outline.ts";
import type { Definition } from "../language.ts";

// Any character past ASCII counts as a letter: patterns with Unicode's classes are slow to compile.
const NAME = String.raw`[A-Za-z_$\x80-\uffff][\w$\x80-\uffff]*`;
const START = String.raw`(?<![\w$\x80-\uffff.#])`;
const GENERICS = String.raw`(?:<[^;()]{0,200}?>\s?)?`;
const TYPE = String.raw`(?:\s?:(?:[^=;\n]|=>){1,200}?)?`;
const LIST = String.raw`${GENERICS}\((?<list>\d+)\)`;
const FUNCTION = String.raw`function\b\s?\*?\s?(?<named>${NAME})?\s?${LIST}`;
const ARROW = String.raw`(?:${LIST}${TYPE}|(?<only>${NAME}))\s?=>`;
const CLASS = String.raw`class\b\s?(?<named>(?!extends\b)${NAME})?[^;{]{0,200}\{(?<body>\d+)\}`;
const CALLABLE = String.raw`(?:async\b\s?)?(?:${FUNCTION}|${ARROW})`;
const TARGET = String.raw`(?<target>${NAME}(?:\.${NAME}){0,2})${TYPE}\s?=\s?`;
const STATEMENT = new RegExp(
  START + String.raw`(?:(?:${TARGET}|(?<isDefault>export\sdefault\s))` +
    String.raw`(?:${CALLABLE}|${CLASS}|\{(?<object>\d+)\})|${FUNCTION}|${CLASS})`,
  "g",
);
const MODIFIERS = String
  .raw`(?:(?:static|public|private|protected|override|readonly|async)\s){0,5}`;
const MEMBER = new RegExp(
  String.raw`(?<=^\s?|[;,}\n]\s?)(?<modifiers>${MODIFIERS})\*?(?<name>${NAME})\s?` +
    String.raw`(?:${LIST}(?=\s?[:{])|(?:${TYPE}\s?=|:)\s?${CALLABLE})`,
  "g",
);

const TYPE_LIST = /(?<=[\w$])<(?:[^<>=]|<(?:[^<>=]|<[^<>=]*>)*>)*>/g;

type Found = Record<string, string | undefined>;

export function definitionsIn(outline: Outline): { definitions: Definition[]; classes: string[] } {
  const definitions: Definition[] = [];
  const classes = new Set<string>();
  for (const match of outline.text.matchAll(STATEMENT)) {
    const found: Found = match.groups!;
    const path = (found.target ?? found.named ?? "default")
      .replace(/^module\.exports$/, "default").replace(
        /^(module\.exports|exports|globalThis)\./,
        "",
      )
      .split(".");
    const [name, owner] = [path.at(-1)!, path.length > 1 ? path[0] : undefined];
    const addMembers = (group: string, owner?: string): void => {
      for (const member of membersOf(outline.groups[Number(group)])) {
        definitions.push({ ...member, owner });
      }
    };
    if (found.body && !owner) {
      classes.add(name);
      addMembers(found.body, name);
    } else if (found.object && (name === "prototype" || name === "default")) {
      if (owner) classes.add(owner);
      if (!found.isDefault) addMembers(found.object, owner);
    } else if (!found.body && !found.object && (found.target ?? found.named ?? found.isDefault)) {
      const isStatic = owner !== undefined && path[1] !== "prototype";
      if (owner && !isStatic) classes.add(owner);
      if (/^[A-Z]/.test(name) && !owner && isConstructor(match, outline)) classes.add(name);
      else definitions.push({ name, owner, isStatic, ...arityOf(found, outline) });
    }
  }
  return {
    definitions: definitions.filter(({ name, owner }) => owner ?? !classes.has(name)),
    classes: [...classes],
  };
}

function isConstructor({ index, 0: head }: RegExpExecArray, { text, groups }: Outline): boolean {
  const end = index + head.length;
  const body = /^\s?\{(\d+)\}/.exec(text.slice(end, end + 20));
  return !head.endsWith("=>") && body !== null && /\bthis\./.test(groups[Number(body[1])]);
}

function membersOf(body: string): Definition[] {
  const outline = outlineOf(body);
  return Array.from(outline.text.matchAll(MEMBER), ({ groups }) => ({
    name: groups!.name,
    isStatic: groups!.modifiers.includes("static"),
    isPrivate: /private|protected/.test(groups!.modifiers) || groups!.name.startsWith("_"),
    ...arityOf(groups!, outline),
  })).filter(({ name }) => name !== "constructor" && name !== "function");
}

/** Its `details` are the last parameter that has no default, as it is written. */
function arityOf({ list, only }: Found, { groups }: Outline): Partial<Definition> {
  // Once the lists of types are gone, a default's `<` or `>` compares or shifts.
  const text = only ??
    outlineOf(groups[Number(list)]).text.replace(TYPE_LIST, "").replace(/=(?!>)[^,]*/g, "=");
  const parameters = splitParameters(text).filter((each) => !/^this\b/.test(each));
  const least = parameters.findLastIndex((each) => !/^\.\.\.|^[^:]*\?|=$/.test(each)) + 1;
  const most = parameters.at(-1)?.startsWith("...") ? Infinity : parameters.length;
  return { arity: [least, most], details: parameters[least - 1] };
}
