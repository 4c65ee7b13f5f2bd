/** `a, b and 3 more`: a list that stays short however many there are. */
export function someOf(names: string[], most: number): string {
  const rest = names.length - most;
  return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
