// Keep a stack of the closing brackets that are still owed. Each closing bracket must be the one on
// top, and none may be owed at the end. O(n) time and space.
const CLOSER_OF = new Map([["(", ")"], ["[", "]"], ["{", "}"]]);

export function isValid(s: string): boolean {
  const owed: string[] = [];
  for (const bracket of s) {
    const closer = CLOSER_OF.get(bracket);
    if (closer !== undefined) owed.push(closer);
    else if (owed.pop() !== bracket) return false;
  }
  return owed.length === 0;
}

export const solution = isValid;
