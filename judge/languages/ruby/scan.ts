import { splitParameters } from "../common/brace_blocks.ts";
import { codeOnly, opensStdin } from "../common/code_only.ts";
import type { Definition, Scan } from "../language.ts";
import { SYNTAX } from "./syntax.ts";

export interface Details {
  /** Its name with any `?` or `!`. */
  method: string;
  /** Its class with the modules around that, as in `Kata::Solution`. */
  path: string;
}

/** Something that an `end` closes. */
interface Block {
  kind: "class" | "module" | "other";
  path: string[];
  isStatic?: boolean;
  isPrivate?: boolean;
}

const WORD = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const KEYWORD =
  /(?<![\p{L}\d_.@$:])(?:def|class|module|do|begin|case|for|if|unless|while|until|end|private|protected|public|attr_reader|attr_accessor|alias|alias_method)(?![\p{L}\d_?!:])|[\n;]/gu;
const DEF = new RegExp(
  String.raw`[ \t]+((?:self|[A-Z]\w*)\.)?(${WORD}(?:[?!]|=(?=\())?|[^\s(]{1,4})[ \t]*` +
    String
      .raw`(?:\(((?:[^()]|\([^()]{0,99}\)){0,999})\)|((?!def\b)[\w*&][^\n;]{0,199}))?([ \t]*=(?![=~]))?`,
  "uy",
);
const DECLARING =
  /^\s*(?:$|(?:def|class|module|end|require|require_relative|include|private|public|alias)\b|[$@\w]+\s*=|[^\p{L}$]|\w+:)/u;
const READING =
  /(?<![\w.@:])(?:gets|readlines?)\b(?!:)|\b(?:STDIN|ARGF)\b|\$stdin\b|\$<|Kernel\.gets\b/;
const LONGEST_PATH = 8;

export function scan(text: string): Scan {
  const code = codeOnly(text, SYNTAX);
  const definitions: Definition[] = [];
  const classes: string[] = [];
  const top: Block = { kind: "other", path: [] };
  const open = [top];
  let [start, isLoopHead, hasEntryPoint] = [0, false, false];
  const following = (pattern: RegExp, at: number): RegExpExecArray | null => {
    pattern.lastIndex = at;
    return pattern.exec(code);
  };
  const noteStatement = (): void => {
    if (open.length > 1) return;
    const line = following(/[^\n;]*/y, start)![0];
    hasEntryPoint ||= !DECLARING.test(line.trim());
    const assigned = line.match(/^\s*([A-Z]\w*)\s*=/)?.[1];
    if (assigned) classes.push(assigned);
  };

  noteStatement();
  for (const { 0: word, index } of code.matchAll(KEYWORD)) {
    const after = index + word.length;
    const before = code.slice(Math.max(start, index - 200), index).trim();
    // A definition in the first column is outside every method, even if an `end` has been missed.
    if (word === "def" && code[index - 1] === "\n") {
      while (open.length > 1 && open.at(-1)!.kind === "other") open.pop();
    }
    const block = open.at(-1)!;
    const { path } = block;
    const define = (method: string, traits: Partial<Definition>): void => {
      if (method === "initialize" || (block !== top && block.kind === "other")) return;
      const { isStatic, isPrivate } = block;
      // A class inside a class is that one's helper.
      if (open.at(-2)?.kind === "class" && open.at(-2)!.path.length < path.length) return;
      const details: Details = { method, path: path.join("::") };
      definitions.push({
        name: method,
        owner: path.at(-1),
        isStatic,
        isPrivate,
        details,
        ...traits,
      });
    };
    const enter = (): number => open.push({ kind: "other", path });

    if (word === "\n" || word === ";") {
      [start, isLoopHead] = [after, false];
      noteStatement();
    } else if (word === "end") {
      if (block !== top) open.pop();
    } else if (word === "def") {
      const [, self, name = "", inBrackets, bare, isEndless] = following(DEF, after) ?? [];
      define(name, {
        arity: arityOf(inBrackets ?? bare ?? ""),
        isStatic: block !== top && Boolean(self || block.isStatic),
        isPrivate: /^(private|protected)$/.test(before) || (block.isPrivate && !self),
      });
      if (!isEndless) enter();
    } else if (word === "class" || word === "module") {
      const names = following(/[ \t]+([A-Z][\w:]*)/y, after)?.[1].split("::") ?? [];
      if (block === top) classes.push(...names.slice(0, 1));
      const inner = [...path, ...names].slice(0, LONGEST_PATH);
      // With no name it is `class << self`.
      open.push({ kind: word, path: inner, isStatic: word === "module" || names.length === 0 });
    } else if (/^(private|protected|public)$/.test(word)) {
      if (block !== top && following(/[ \t]*$/my, after)) block.isPrivate = word !== "public";
    } else if (word.startsWith("attr_")) {
      const names = following(/[\w \t,:(]{0,199}/y, after)![0].match(/\w+/g) ?? [];
      for (const name of names) define(name, { arity: [0, 0] });
    } else if (word.startsWith("alias")) {
      define(following(/[ \t(:]+(\w+[?!]?)/y, after)?.[1] ?? "", {});
    } else if (word === "do") {
      if (!isLoopHead) enter();
      isLoopHead = false;
    } else if (/^(begin|case|for)$/.test(word) || beginsValue(before, text.slice(start, index))) {
      enter();
      isLoopHead = /^(while|until|for)$/.test(word);
    }
  }
  return {
    definitions: withPlainNames(definitions),
    classes,
    readsInput: READING.test(code) || opensStdin(text, SYNTAX),
    hasEntryPoint,
  };
}

/** Whether an `if` or a `while` after this code opens a block, and does not modify a statement. */
function beginsValue(code: string, source: string): boolean {
  const endsInLiteral = /[/"']\s?$/.test(source.slice(-2));
  return !endsInLiteral && /^$|(?:[=(,[{|&+*<-]|\b(?:then|else|do|and|or))$/.test(code);
}

function arityOf(list: string): Definition["arity"] {
  const positional = splitParameters(list).filter((each) => !/^(&|\*\*|\w+:)/.test(each));
  const required = positional.filter((each) => !/^[*.]|=/.test(each));
  const takesAny = positional.some((each) => /^[*.]/.test(each));
  return [required.length, takesAny ? Infinity : positional.length];
}

/** `valid?` answers to `valid`, unless that is defined too. */
function withPlainNames(definitions: Definition[]): Definition[] {
  const taken = new Set(definitions.map(({ owner, name }) => `${owner} ${name}`));
  return definitions.filter(({ name }) => /^[\p{L}_].*(?<!=)$/u.test(name)).map((definition) => {
    const name = definition.name.replace(/[?!]$/, "");
    return taken.has(`${definition.owner} ${name}`) ? definition : { ...definition, name };
  });
}
