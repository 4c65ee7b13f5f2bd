// The distance between two prefixes follows from three pairs of shorter ones, by what happens to
// their last letters. Fill that table row by row. O(n × m) time, O(m) space.
export function minDistance(word1: string, word2: string): number {
  // edits[length] turns the letters read so far into the first `length` letters of word2.
  let edits = Array.from({ length: word2.length + 1 }, (_, length) => length);
  for (const letter of word1) {
    const above = edits;
    edits = [above[0] + 1];
    for (let at = 0; at < word2.length; at++) {
      const keepOrReplace = above[at] + (letter === word2[at] ? 0 : 1);
      const remove = above[at + 1] + 1;
      const insert = edits[at] + 1;
      edits.push(Math.min(keepOrReplace, remove, insert));
    }
  }
  return edits[word2.length];
}

export const solution = minDistance;
