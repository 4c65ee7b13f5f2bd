/** A C or C++ type, as far as its spelling tells. */
import { splitParameters } from "../common/brace_blocks.ts";

export interface WrittenType {
  /** Without qualifiers, `struct` or `std::`. */
  name: string;
  /** A template's arguments. */
  of: string[];
  pointers: number;
  /** Present if the name is that of a number, a character or a truth value. */
  scalar?: "integer" | "decimal" | "bool" | "char";
}

export const TYPE_KEYWORD =
  /^(void|_Bool|bool|char|short|int|long|float|double|signed|unsigned|const|auto|__int128)$/;

const NOISE = /\b(const|volatile|_*restrict_*|struct|class|typename|register)\b|\bstd ?::|&/g;

const SCALARS = [
  ["bool", /^(bool|_Bool)$/],
  ["char", /^char$/],
  ["decimal", /\b(float|double)$/],
  ["integer", /\b(char|short|int|long|(un)?signed|u?int\w+_t|s?size_t|ptrdiff_t|__int128|uint)$/],
] as const;

export function writtenType(text: string): WrittenType {
  const bare = text.replace(NOISE, " ");
  const [open, close] = [bare.indexOf("<"), bare.lastIndexOf(">")];
  const name = (open < 0 ? bare : bare.slice(0, open)).replace(/[\s*]+/g, " ").trim();
  return {
    name,
    of: open < 0 ? [] : splitParameters(bare.slice(open + 1, close)),
    pointers: bare.slice(close + 1).split("*").length - 1,
    scalar: SCALARS.find(([, pattern]) => pattern.test(name))?.[0],
  };
}

export function isVoid(text: string): boolean {
  const { name, pointers } = writtenType(text);
  return name === "void" && pointers === 0;
}

const SCALAR_HOLDERS: Record<string, WrittenType["scalar"][]> = {
  int: ["integer", "decimal", "char"],
  long: ["integer", "decimal"],
  bits: ["integer"],
  float: ["decimal"],
  bool: ["bool", "integer"],
  char: ["char"],
};

export function holdsScalar({ scalar, name }: WrittenType, kind: string): boolean {
  return Boolean(SCALAR_HOLDERS[kind]?.includes(scalar)) ||
    (kind === "char" && /\b(char|u?int8_t)$/.test(name));
}

/** The name of the class that a type is made of, through any lists. */
export function innermostName(text: string): string {
  const { name, of } = writtenType(text);
  return of.length > 0 ? innermostName(of[0]) : name;
}
