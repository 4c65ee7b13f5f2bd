import type { Contract } from "../../signature/contract.ts";
import { splitParameters } from "../common/brace_blocks.ts";
import { codeOnly, opensStdin } from "../common/code_only.ts";
import { definitionsOf, type Overload } from "../java/overloads.ts";
import type { Scan } from "../language.ts";
import { KOTLIN_SYNTAX } from "./syntax.ts";

/** The name of the source's copy, and the class that its top-level functions then get. */
export const [COPY, FILE_CLASS] = ["./Attempt.kt", "AttemptKt"];

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const PIECE = new RegExp(
  String.raw`(?<![\w.:\x60])(?:(class|interface|object|typealias)\b(?:[ \t]+(${NAME}))?` +
    String.raw`|fun\b\s*(?:<[^(){}]{1,200}>\s*)?(?:(${NAME})\s*(?=\())?|va[lr]\b)|[{}()]`,
  "gu",
);
const READING = /\b(readLine|readln|readlnOrNull)\s*\(|\bSystem\s*\.\s*`?in\b/;

interface Owner {
  name: string;
  holder: string;
  isObject: boolean;
}

export function scan(text: string, contract: Contract): Scan {
  const { code, functions, classes } = declarationsIn(text);
  const isCallable = ({ name, holder, owner }: Overload): boolean =>
    name !== "main" &&
    (!holder.replace(/\$Companion$/, "").includes("$") ||
      ["Solution", contract.className].includes(owner!));
  // A string's template may be what reads.
  const templates = text.match(/\$\{[^{}\n]*/g)?.join("\n") ?? "";
  return {
    definitions: definitionsOf(functions.filter(isCallable)),
    classes,
    readsInput: READING.test(code) || READING.test(templates) || opensStdin(text, KOTLIN_SYNTAX),
    hasEntryPoint: functions.some(({ name }) => name === "main"),
  };
}

/** The functions of the file and of its classes and objects, and its top-level types. */
export function declarationsIn(
  text: string,
): { code: string; functions: Overload[]; classes: string[] } {
  const code = codeOnly(text, KOTLIN_SYNTAX);
  const fileClass = code.includes("@file:JvmName") &&
      text.match(/^@file:JvmName\("(\w+)"\)/m)?.[1] || FILE_CLASS;
  const functions: Overload[] = [];
  const classes: string[] = [];
  /** Each open brace or bracket, with its class if it is the body of one. */
  const open: (Owner | undefined)[] = [];
  let declared: Owner | undefined;
  let heading: { name: string; at: number; modifiers: string } | undefined;
  let blocks = 0;
  for (const { 0: piece, 1: keyword, 2: typeName, 3: name, index } of code.matchAll(PIECE)) {
    if (piece === "{" || piece === "(") {
      const owner = piece === "{" && blocks === 0 ? declared : undefined;
      open.push(owner);
      if (owner) declared = undefined;
      else blocks++;
    } else if (piece === "}" || piece === ")") {
      if (open.length > 0 && !open.pop()) blocks--;
      if (blocks > 0) continue;
      if (piece === "}") declared = undefined;
      if (!heading) continue;
      const owner = open.at(-1);
      functions.push({
        name: heading.name,
        owner: owner?.name,
        holder: owner?.holder ?? fileClass,
        isStatic: owner?.isObject,
        isPrivate: /\bprivate\s+(\w+\s+)*$/.test(heading.modifiers),
        ...parametersIn(code.slice(heading.at + 1, index)),
      });
      heading = undefined;
    } else if (blocks === 0) {
      const modifiers = code.slice(Math.max(0, index - 40), index);
      const outer = open.at(-1);
      if (name) heading = { name, at: index + piece.length, modifiers };
      if (typeName && !outer) classes.push(typeName);
      const isCompanion = outer && /\bcompanion\s+$/.test(modifiers);
      const own = typeName ?? (isCompanion && "Companion");
      declared = own && open.length < 4
        ? {
          name: isCompanion ? outer.name : own,
          holder: outer ? `${outer.holder}$${own}` : own,
          isObject: keyword === "object",
        }
        : undefined;
    }
  }
  return { code, functions, classes };
}

function parametersIn(list: string): Pick<Overload, "types" | "required"> {
  const parameters = splitParameters(list);
  const types = parameters.map((each) =>
    each.slice(each.indexOf(":") + 1).split("=")[0] + (/^vararg\s/.test(each) ? "[]" : "")
  );
  return { types, required: parameters.findLastIndex((each) => !each.includes("=")) + 1 };
}
