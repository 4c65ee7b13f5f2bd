// A table holds the answer for each pair of prefixes, one row at a time.
// O(m · n) time and O(n) space.
export function longestCommonSubsequence(text1: string, text2: string): number {
  let above = new Array<number>(text2.length + 1).fill(0);
  for (const letter of text1) {
    const row = [0];
    for (let j = 0; j < text2.length; j++) {
      row.push(letter === text2[j] ? above[j] + 1 : Math.max(above[j + 1], row[j]));
    }
    above = row;
  }
  return above[text2.length];
}
