/** The parsed form of a kata's signature. docs/kata-format.md gives the grammar. */

export const SCALARS = ["int", "long", "float", "bool", "string", "line", "char"] as const;
export type Scalar = typeof SCALARS[number];

export type Length =
  | { kind: "fixed"; count: number }
  | { kind: "field"; name: string; offset: number }
  | { kind: "line" }
  | { kind: "rest" };

/** In a result's type, every length is `line` and means nothing. */
export type Type =
  | { kind: Scalar }
  | { kind: "linked" | "tree"; length: Length }
  | { kind: "list"; of: Type; length: Length };

export interface Field {
  name: string;
  type: Type;
}

export interface Signature {
  /** In the order they are read. */
  fields: Field[];
  /** In the order the function takes them. */
  parameters: Field[];
  returns: Type;
}

/** `type` and every type inside it, outermost first. */
export function layersOf(type: Type): Type[] {
  return type.kind === "list" ? [type, ...layersOf(type.of)] : [type];
}

/** The names of the fields that give a list its length. */
export function lengthFieldsOf(fields: Field[]): string[] {
  return fields.flatMap(({ type }) => layersOf(type))
    .flatMap((type) => "length" in type && type.length.kind === "field" ? [type.length.name] : []);
}

/** What goes between a list's items when it is printed. */
export function separatorFor(item: Type): string {
  if (item.kind === "char") return "";
  return item.kind === "line" || "length" in item ? "\n" : " ";
}
