// WA: Brackets that are still open at the end are being accepted.
export function solution(brackets: string): boolean {
  const open: string[] = [];
  for (const bracket of brackets) {
    if ("([{".includes(bracket)) open.push(bracket);
    else if (open.pop() !== "([{"[")]}".indexOf(bracket)]) return false;
  }
  return true;
}
