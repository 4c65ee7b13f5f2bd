/** Where the bracket that opens at `from` closes, in code that has no comments or strings; else its end. */
export function closingBracket(code: string, from: number): number {
  const open = code[from];
  const close = ")]}>"["([{<".indexOf(open)];
  for (let [at, depth] = [from, 0]; at < code.length; at++) {
    if (code[at] === open) depth++;
    else if (code[at] === close && code[at - 1] + close !== "->" && --depth === 0) return at;
  }
  return code.length;
}
