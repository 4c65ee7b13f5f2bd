/** One level of code that has no comments or strings. */
export interface Outline {
  /** Each outermost pair of brackets holds a number instead of its text: `function f(0) {1}`. */
  text: string;
  /** What those numbers stand for. */
  groups: string[];
}

export function outlineOf(code: string): Outline {
  const groups: string[] = [];
  let [text, from, depth] = ["", 0, 0];
  for (const { index, 0: bracket } of code.matchAll(/[()[\]{}]/g)) {
    if ("([{".includes(bracket)) {
      if (depth++ > 0) continue;
      text += code.slice(from, index + 1);
      from = index + 1;
    } else if (depth > 0 && --depth === 0) {
      text += groups.push(code.slice(from, index)) - 1;
      from = index;
    }
  }
  if (depth === 0) text += code.slice(from);
  return { text, groups };
}
