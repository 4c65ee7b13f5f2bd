// A breadth-first search that finds neighbours through patterns such as "c*t".
// O(n L^2) time and space, for n words of L letters.
export function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const wordsMatching = new Map<string, string[]>();
  for (const word of wordList) {
    for (const pattern of patternsOf(word)) {
      if (!wordsMatching.has(pattern)) wordsMatching.set(pattern, []);
      wordsMatching.get(pattern)!.push(word);
    }
  }
  const lengths = new Map([[beginWord, 1]]);
  const queue = [beginWord];
  // The loop also visits the words that are pushed meanwhile.
  for (const word of queue) {
    for (const pattern of patternsOf(word)) {
      for (const neighbor of wordsMatching.get(pattern) ?? []) {
        if (lengths.has(neighbor)) continue;
        lengths.set(neighbor, lengths.get(word)! + 1);
        if (neighbor === endWord) return lengths.get(neighbor)!;
        queue.push(neighbor);
      }
    }
  }
  return 0;
}

function patternsOf(word: string): string[] {
  return Array.from(word, (_, at) => `${word.slice(0, at)}*${word.slice(at + 1)}`);
}
