import type { StateInline } from "markdown-it";

/** Pandoc's rule keeps prices out: `$` opens before a non-blank, and closes after one and before no digit. */
const MATHS = /(\${6}|\${2,3})([^$]{1,4000})\1|(\$)(?!\s)((?:\\.|[^$\\]){1,4000})(?<!\s)\$(?!\d)/y;

/** A markdown-it rule that makes a `maths` token. It goes before `escape`, which would spoil TeX. */
export function readMaths(state: StateInline, isSilent: boolean): boolean {
  MATHS.lastIndex = state.pos;
  const found = MATHS.exec(state.src);
  if (!found || MATHS.lastIndex > state.posMax) return false;
  if (!isSilent) {
    const token = state.push("maths", "", 0);
    // Codeforces writes inline maths between three dollar signs, and a display between six.
    token.markup = found[1]?.length % 2 === 0 ? "$$" : "$";
    token.content = found[2] ?? found[4];
  }
  state.pos += found[0].length;
  return true;
}
