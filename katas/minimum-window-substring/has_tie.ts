import { minWindow } from "./solution.ts";

/** Whether two different strings tie as the shortest window. */
export function hasTie({ s, t }: { s: string; t: string }): boolean {
  const answer = minWindow(s, t);
  if (answer === "") return false;
  const wanted = new Int32Array(128);
  for (const letter of t) wanted[letter.charCodeAt(0)]++;
  let missing = t.length;
  for (let end = 0; end < s.length; end++) {
    const start = end + 1 - answer.length;
    if (wanted[s.charCodeAt(end)]-- > 0) missing--;
    if (missing === 0 && !s.startsWith(answer, start)) return true;
    if (start >= 0 && ++wanted[s.charCodeAt(start)] > 0) missing++;
  }
  return false;
}
