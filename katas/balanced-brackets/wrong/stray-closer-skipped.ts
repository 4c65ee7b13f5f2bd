// WA: A closing bracket that comes when nothing is open is skipped, but it spoils the balance.
export function solution(brackets: string): boolean {
  const open: string[] = [];
  for (const bracket of brackets) {
    if ("([{".includes(bracket)) open.push(bracket);
    else if (open.length > 0 && open.pop() !== "([{"[")]}".indexOf(bracket)]) return false;
  }
  return open.length === 0;
}
