// TLE: Comparing each word with every other to find its neighbours takes quadratic time.
export function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const lengths = new Map([[beginWord, 1]]);
  for (const [word, length] of lengths) {
    if (word === endWord) return length;
    for (const other of wordList) {
      let differences = 0;
      for (let at = 0; at < word.length; at++) if (word[at] !== other[at]) differences++;
      if (differences === 1 && !lengths.has(other)) lengths.set(other, length + 1);
    }
  }
  return 0;
}
