/** Finds what a C or C++ source declares, without compiling it. */
import { type Item, itemsOf, splitParameters } from "../common/brace_blocks.ts";
import { preprocessed } from "./syntax.ts";
import { TYPE_KEYWORD } from "./written_type.ts";

/** In every type here, aliases are spelled out and a template's parameters are `auto`. */
export interface Variable {
  name: string;
  type: string;
  hasDefault: boolean;
}

export interface Routine {
  name: string;
  owner?: string;
  /** What goes before its name, or its owner's: `::`, or `::lists::`. */
  scope: string;
  /** Empty for a constructor. */
  returns: string;
  parameters: Variable[];
  isStatic: boolean;
  isPrivate: boolean;
  /** Where its name stands. */
  at: number;
}

export interface Declarations {
  code: string;
  /** Functions that are defined, and methods that are declared in their class. */
  routines: Routine[];
  /** Each function whose last statement is no `return`, with the place of its closing brace. */
  openEnded: { name: string; returns: string; end: number }[];
  /** Each class and struct, with its fields. */
  records: Map<string, Variable[]>;
  aliases: Map<string, string>;
  variables: string[];
}

interface Place {
  /** Of the code that is being read, in the whole. */
  offset: number;
  scope: string;
  depth: number;
  owner?: string;
  isPrivate?: boolean;
  fields?: Variable[];
}

/** Nothing that the judge could call is longer or deeper, and this keeps the scan linear. */
const [MAX_HEAD, MAX_TYPE, MAX_DEPTH] = [1000, 200, 4];

const ATTRIBUTE = /\[\[[^[\]]*\]\]|\b__attribute__ ?\(\((?:[^()]|\([^()]*\))*\)\)/g;
const SPECIFIER = /\b(static|inline|virtual|explicit|constexpr|extern|mutable)\b|"/g;
const TEMPLATE = /^template ?<((?:[^<>]|<[^<>]*>)*)> ?/;

/** Adds to what the source's `headers` declare. */
export function declarationsOf(text: string, headers?: Declarations): Declarations {
  const { code, macros } = preprocessed(text);
  const found: Declarations = {
    code,
    routines: [],
    openEnded: [],
    records: new Map(headers?.records),
    aliases: new Map(headers?.aliases),
    variables: [],
  };
  const { aliases } = found;
  for (const [name, value] of macros) {
    const isType = value.length < MAX_TYPE && /^[\w :<>,*&]*$/.test(value);
    if (isType && !TYPE_KEYWORD.test(name)) aliases.set(name, spelledOut(value, aliases));
  }
  readBlock(code, { found, place: { offset: 0, scope: "::", depth: 0 } });
  return found;
}

function readBlock(code: string, { found, place }: { found: Declarations; place: Place }): void {
  if (place.depth > MAX_DEPTH) return;
  const { aliases, records } = found;
  const items = itemsOf(code);
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    const enter = (inner: Partial<Place>): void => {
      const moved = { offset: place.offset + item.body!.at, depth: place.depth + 1 };
      readBlock(item.body!.code, { found, place: { ...place, ...moved, ...inner } });
    };
    let head = item.head.replace(/\s+/g, " ").slice(0, MAX_HEAD).replace(ATTRIBUTE, "")
      .replace(/\b(public|private|protected) ?:(?= |\w|$)(?!:)/g, (_, access) => {
        place.isPrivate = access !== "public";
        return "";
      }).trim();
    const generics = head.match(TEMPLATE)?.[1].match(/\b\w+(?= ?(,|$))/g) ?? [];
    head = head.replace(TEMPLATE, "");
    const space = head.match(/^(?:(?:inline )?namespace\b ?([\w:]*)|extern " ?")$/);
    const record = head.match(/^(typedef )?(class|struct|union|enum)\b ?(\w*)(?: final)? ?(:.*)?$/);
    const alias = head.match(/^using (\w+) ?=(.*)/);
    if (space && item.body) enter({ scope: place.scope + (space[1] ? `${space[1]}::` : "") });
    else if (record && item.body) {
      const [, isTypedef, key, tag] = record;
      const names = isTypedef ? items[++index]?.head.slice(0, MAX_HEAD) ?? "" : "";
      const name = tag || (names.match(/\w+/)?.[0] ?? "");
      const spelled = key === "enum" ? "int" : tag ? `${key} ${tag}` : name;
      for (const each of variablesIn(`${spelled} ${names}`)) aliases.set(each.name, each.type);
      if (key === "enum") found.variables.push(...item.body.code.match(/\b(true|false)\b/g) ?? []);
      else if (!place.owner) {
        const fields: Variable[] = [];
        records.set(name, fields);
        enter({ owner: name, isPrivate: key === "class", fields });
      }
    } else if (alias) {
      if (generics.length === 0) aliases.set(alias[1], spelledOut(alias[2], aliases));
    } else if (/^[^=(]*\(/.test(head)) readRoutine(head, { item, generics, found, place });
    else if (!record && !head.startsWith("using ")) {
      for (const each of variablesIn(head.replace(/^typedef /, ""))) {
        if (head.startsWith("typedef ")) aliases.set(each.name, spelledOut(each.type, aliases));
        else if (place.fields) place.fields.push(each);
        else if (!head.startsWith("extern ")) found.variables.push(each.name);
      }
    }
  }
}

function readRoutine(
  head: string,
  { item, generics, found, place }: {
    item: Item;
    generics: string[];
    found: Declarations;
    place: Place;
  },
): void {
  const open = head.indexOf("(");
  const close = closingBracket(head, open);
  const [, before, outside, name] =
    head.slice(0, open).match(/^([\w :<>,*&"]*?)\b(\w+ ?:: ?)?(\w+) ?$/) ?? [];
  if (!name || /^ ?[,:](?!:)|\b(operator|friend|typedef)\b/.test(before + name)) return;
  const { owner, scope, isPrivate = false, offset } = place;
  const resolved = (type: string): string =>
    spelledOut(
      type.replace(/\w+/g, (word) => generics.includes(word) ? "auto" : word),
      found.aliases,
    );
  const trailing = head.slice(close).match(/^\)[\w ]*-> ?(.*)/)?.[1];
  const returns = resolved(trailing ?? before.replace(SPECIFIER, ""));
  if (!returns && name !== owner) return;
  if (item.body && !/^return\b/.test(itemsOf(item.body.code).at(-1)?.head ?? "")) {
    found.openEnded.push({ name, returns, end: offset + item.body.at + item.body.code.length });
  }
  if (outside || (!item.body && !owner)) return;
  const parameters = splitParameters(head.slice(open + 1, close).replace(/<<|(?<=\d ?)>>/g, "*"))
    .filter((each) => each !== "void").map(variableOf)
    .map((each) => ({ ...each, type: resolved(each.type) }));
  const at = offset + item.at + item.head.search(new RegExp(`\\b${name}\\s*\\(|$`));
  const isStatic = /\bstatic\b/.test(before);
  found.routines.push({ name, owner, scope, returns, parameters, isStatic, isPrivate, at });
}

function closingBracket(text: string, open: number): number {
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    if (text[at] === "(") depth++;
    else if (text[at] === ")" && --depth === 0) return at;
  }
  return text.length;
}

/** `int nums[]` is a pointer. The inner bounds of an array stay in its type. */
function variableOf(declaration: string): Variable {
  const [declared, initial] = declaration.split("=");
  const [plain, ...bounds] = declared.trim().split("[");
  const [, before = plain, name = ""] = plain.match(/^(.*[ *&>])(\w+) ?$/) ?? [];
  const isNamed = !TYPE_KEYWORD.test(name.replace(/^bool$/, "")) &&
    !/^((const|struct|class) )+$/.test(before);
  const suffix = bounds.map((bound, at) => at === 0 ? "*" : `[${bound}`).join("");
  return {
    name: isNamed ? name : "",
    type: (isNamed ? before : plain).trim() + suffix,
    hasDefault: initial !== undefined,
  };
}

/** `struct Node *left, *right` */
function variablesIn(declaration: string): Variable[] {
  const [first = "", ...others] = splitParameters(declaration.replace(/\s+/g, " "));
  const shared = variableOf(first).type.replace(/[ *&]+$/, "");
  return [first, ...others.map((each) => `${shared} ${each}`)].map(variableOf)
    .filter(({ name }) => name);
}

function spelledOut(type: string, aliases: Map<string, string>): string {
  return type.replace(/(?<!(?:struct|class) |::)\b\w+/g, (word) => aliases.get(word) ?? word)
    .trim().slice(0, MAX_TYPE);
}
