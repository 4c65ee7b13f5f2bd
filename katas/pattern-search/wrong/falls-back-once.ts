// WA: After a mismatch you fall back only once, but it may take several steps to find a match.
export function solution(song: string, phrase: string): number {
  const borders = [0];
  const extend = (matched: number, letter: string): number => {
    if (matched > 0 && phrase[matched] !== letter) matched = borders[matched - 1];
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
