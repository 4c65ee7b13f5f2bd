// Tries every choice for the stars, and deletes pairs until none is left. O(3ⁿ · n²) time.
export function checkValidString(s: string): boolean {
  if (s.includes("*")) return ["(", ")", ""].some((as) => checkValidString(s.replace("*", as)));
  return s.includes("()") ? checkValidString(s.replace("()", "")) : s === "";
}
