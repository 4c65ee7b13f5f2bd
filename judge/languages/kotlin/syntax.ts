import type { Syntax } from "../common/code_only.ts";

/** Kotlin's comments nest, and its strings hold code, which may hold strings. */
export const KOTLIN_SYNTAX: Syntax = function* (source) {
  const marks = /\/\/.*|\/\*|"""|"|'(?:\\u[\da-fA-F]{4}|\\.|[^\\\n])'|[{}]/g;
  const inside = { "/*": /\/\*|\*\//g, '"': /\\[^]|\$\{|["\n]/g, '"""': /\$\{|"{3,}/g, "{": marks };
  const open: (keyof typeof inside)[] = [];
  let [start, at] = [0, 0];
  for (;;) {
    const within = open.at(-1);
    const pattern = inside[within ?? "{"];
    pattern.lastIndex = at;
    const found = pattern.exec(source);
    if (!found) break;
    const [mark] = found;
    at = pattern.lastIndex;
    if (!within) start = found.index;
    if (within && within !== "{") {
      if (mark === "/*" || mark === "${") open.push(mark === "/*" ? mark : "{");
      else if (mark[0] !== "\\") open.pop();
    } else if (mark === "/*" || mark === '"' || mark === '"""') open.push(mark);
    else if (within && mark === "{") open.push(mark);
    else if (within && mark === "}") open.pop();
    else if (!/^(\/\/|')/.test(mark)) continue;
    if (open.length === 0) yield { index: start, 0: source.slice(start, at) };
  }
  if (open.length > 0) yield { index: start, 0: source.slice(start) };
};
