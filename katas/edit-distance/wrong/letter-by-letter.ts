// WA: You compare the words place by place, but one insertion or removal shifts all the rest.
export function solution(shown: string, wanted: string): number {
  let edits = 0;
  for (let at = 0; at < Math.max(shown.length, wanted.length); at++) {
    if (shown[at] !== wanted[at]) edits++;
  }
  return edits;
}
