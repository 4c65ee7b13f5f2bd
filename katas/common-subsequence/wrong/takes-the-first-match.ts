// WA: Each letter takes its first match, though skipping that letter can leave more matches.
export function longestCommonSubsequence(text1: string, text2: string): number {
  let length = 0;
  let from = 0;
  for (const letter of text1) {
    const match = text2.indexOf(letter, from);
    if (match < 0) continue;
    length++;
    from = match + 1;
  }
  return length;
}
