// Lists the words on which a ladder of each length can end, comparing every two. O(n³ L) time.
export function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const isStep = (a: string, b: string): boolean =>
    [...a].filter((letter, at) => letter !== b[at]).length === 1;
  let ends = [beginWord];
  for (let length = 1; length <= wordList.length + 1; length++) {
    if (ends.includes(endWord)) return length;
    ends = wordList.filter((word) => ends.some((end) => isStep(end, word)));
  }
  return 0;
}
