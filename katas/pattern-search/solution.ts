/**
 * Knuth-Morris-Pratt: read the song once, and keep how many letters of the phrase end here. After
 * a mismatch, fall back to the longest shorter match. Time O(n + m), memory O(m).
 */
export function solution(song: string, phrase: string): number {
  // borders[i] is the length of the longest start of the phrase that also ends, but is not the
  // whole of, its letters 0 to i.
  const borders = [0];
  const extend = (matched: number, letter: string): number => {
    while (matched > 0 && phrase[matched] !== letter) matched = borders[matched - 1];
    return phrase[matched] === letter ? matched + 1 : 0;
  };
  for (let at = 1; at < phrase.length; at++) borders.push(extend(borders[at - 1], phrase[at]));

  let occurrences = 0;
  let matched = 0;
  for (const letter of song) {
    matched = extend(matched, letter);
    if (matched === phrase.length) {
      occurrences++;
      matched = borders[matched - 1];
    }
  }
  return occurrences;
}
