/** Values as people write them in a call: `coins = [1, 10, 7], amount = 14`. */
import { shortened } from "../support/text.ts";
import { type Returned, Spelled } from "./value.ts";

export function notationOf(value: Returned): string {
  if (Array.isArray(value)) return `[${value.map(notationOf).join(", ")}]`;
  if (value instanceof Spelled) return value.text;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** For a message. */
export function brief(value: Returned): string {
  const text = notationOf(Array.isArray(value) ? value.slice(0, 40) : value);
  return shortened(text, 40);
}

/** The notation of `value`, cut into what stands before the item at `path`, that item, and the rest. */
export function notationAround(
  value: Returned,
  [step, ...path]: number[],
): [string, string, string] {
  if (step === undefined || !Array.isArray(value)) return ["", notationOf(value), ""];
  const before = `[${value.slice(0, step).map((item) => `${notationOf(item)}, `).join("")}`;
  if (step >= value.length) return [before.replace(/, $/, ""), "]", ""];
  const [start, marked, end] = notationAround(value[step], path);
  const after = value.slice(step + 1).map((item) => `, ${notationOf(item)}`).join("");
  return [before + start, marked, `${end}${after}]`];
}

const TOKEN = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[\w.+-]+|\S/g;
const CONSTANTS: Record<string, Returned> = {
  true: true,
  false: false,
  null: null,
  True: true,
  False: false,
  None: null,
};
const MAX_DEPTH = 16;

/**
 * The values in a text, each with its name if it has one, or `undefined` if it is no notation. It
 * is JSON, with single quotes, `True` and `None`, and a leading "Input:" or "Output:" forgiven.
 */
export function parseNotation(text: string): { name?: string; value: Returned }[] | undefined {
  const tokens = text.replace(/^\s*(in|out)put\s*:/i, "").replace(/[“”]/g, '"').match(TOKEN) ?? [];
  let at = 0;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;
  function value(depth: number): Returned {
    const token = tokens[at++] ?? "";
    if (token === "[" && depth < MAX_DEPTH) {
      const items: Returned[] = [];
      while (!take("]")) {
        items.push(value(depth + 1));
        if (!take(",") && tokens[at] !== "]") throw new SyntaxError();
      }
      return items;
    }
    if (Object.hasOwn(CONSTANTS, token)) return CONSTANTS[token];
    if (/^-?\d{16,}$/.test(token)) return new Spelled("number", token);
    if (token[0] !== "'" || token.length < 2) return JSON.parse(token);
    return JSON.parse(
      `"${
        token.slice(1, -1).replace(
          /\\'|\\.|"/g,
          (found) => ({ "\\'": "'", '"': '\\"' })[found] ?? found,
        )
      }"`,
    );
  }
  try {
    const values = [];
    while (at < tokens.length) {
      const name = tokens[at + 1] === "=" ? tokens[(at += 2) - 2] : undefined;
      values.push({ name, value: value(0) });
      take(",");
    }
    return values;
  } catch {
    return undefined;
  }
}
