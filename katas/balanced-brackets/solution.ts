// Keep a stack of the closing brackets that are still owed. Each closing bracket must be the one on
// top, and none may be owed at the end. O(N) time and memory.
const CLOSER_OF = new Map([["(", ")"], ["[", "]"], ["{", "}"]]);

export function solution(brackets: string): boolean {
  const owed: string[] = [];
  for (const bracket of brackets) {
    const closer = CLOSER_OF.get(bracket);
    if (closer !== undefined) owed.push(closer);
    else if (owed.pop() !== bracket) return false;
  }
  return owed.length === 0;
}
