// TLE: Erasing pairs over and over rereads the line for each level of nesting; one pass is enough.
export function solution(brackets: string): boolean {
  while (true) {
    const shorter = brackets.replaceAll("()", "").replaceAll("[]", "").replaceAll("{}", "");
    if (shorter.length === brackets.length) return shorter === "";
    brackets = shorter;
  }
}
