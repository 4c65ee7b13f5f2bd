/** The choice that `typed` is most likely a slip for, if any is near enough. */
export function closest(typed: string, choices: readonly string[]): string | undefined {
  const word = typed.toLowerCase().slice(0, 100);
  const ranked = choices
    .map((choice) => ({ choice, edits: editsBetween(word, choice.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  if (ranked[0]?.edits <= Math.max(1, Math.round(word.length / 3))) return ranked[0].choice;
  if (word.length < 3) return undefined;
  return ranked.find(({ choice }) => choice.toLowerCase().startsWith(word))?.choice;
}

/** A sentence to append to an error, with a leading space, or nothing. */
export function didYouMean(typed: string, choices: readonly string[]): string {
  const choice = closest(typed, choices);
  return choice === undefined ? "" : ` Did you mean "${choice}"?`;
}

// Swapping two neighbours counts as one edit, since it is the commonest slip.
function editsBetween(a: string, b: string): number {
  const edits = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    edits.push([i]);
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      edits[i][j] = Math.min(
        edits[i - 1][j] + 1,
        edits[i][j - 1] + 1,
        edits[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? edits[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return edits[a.length][b.length];
}
