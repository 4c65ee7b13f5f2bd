// WA: Only the numbers of opening and closing brackets are compared, but their order matters too.
export function solution(brackets: string): boolean {
  const count = (bracket: string): number => brackets.split(bracket).length - 1;
  return ["()", "[]", "{}"].every(([opener, closer]) => count(opener) === count(closer));
}
