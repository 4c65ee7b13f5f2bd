/** A stretch of code at one depth: a declaration up to its `;`, or a heading and its block. */
export interface Item {
  /** The text before the block or the semicolon, trimmed. */
  head: string;
  /** Where that begins in the code that was given. */
  at: number;
  /** What stands between the braces, and where it begins. */
  body?: { code: string; at: number };
}

/** Cuts code that has no comments or strings into its outermost items. Unclosed blocks run to the end. */
export function itemsOf(code: string): Item[] {
  const items: Item[] = [];
  let [start, opened, braces, brackets] = [0, 0, 0, 0];
  const add = (end: number, body?: Item["body"]): void => {
    const text = code.slice(start, end);
    const head = text.trim();
    if (head || body) items.push({ head, at: start + text.length - text.trimStart().length, body });
  };
  const close = (end: number): void =>
    add(opened, { code: code.slice(opened + 1, end), at: opened + 1 });
  for (const { index, 0: mark } of code.matchAll(/[{}();]/g)) {
    if (braces === 0 && (mark === "(" || mark === ")")) {
      brackets = Math.max(0, brackets + (mark === "(" ? 1 : -1));
    } else if (brackets > 0) continue;
    else if (mark === "{" && braces++ === 0) opened = index;
    else if ((mark === "}" && braces > 0 && --braces === 0) || (mark === ";" && braces === 0)) {
      if (mark === "}") close(index);
      else add(index);
      start = index + 1;
    }
  }
  if (braces > 0) close(code.length);
  else add(code.length);
  return items;
}

/** Splits a list of parameters at the commas that no bracket of any kind encloses. */
export function splitParameters(list: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const [piece] of list.matchAll(/[-=]>|[^]/g)) {
    if ("([{<".includes(piece)) depth++;
    else if (")]}>".includes(piece)) depth--;
    if (piece === "," && depth <= 0) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
