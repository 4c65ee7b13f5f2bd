// Asks the language's own regular expressions, which backtrack.
export function isMatch(s: string, p: string): boolean {
  return new RegExp(`^${p}$`).test(s);
}
