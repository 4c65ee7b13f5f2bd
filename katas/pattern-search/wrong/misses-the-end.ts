// WA: You stop one place early, and miss an occurrence at the very end of the song.
export function solution(song: string, phrase: string): number {
  const borders = [0];
  const extend = (matched: number, letter: string): number => {
    while (matched > 0 && phrase[matched] !== letter) matched = borders[matched - 1];
    return phrase[matched] === letter ? matched + 1 : 0;
  };
  for (let at = 1; at < phrase.length; at++) borders.push(extend(borders[at - 1], phrase[at]));

  let occurrences = 0;
  let matched = 0;
  for (const letter of song.slice(0, -1)) {
    matched = extend(matched, letter);
    if (matched === phrase.length) {
      occurrences++;
      matched = borders[matched - 1];
    }
  }
  return occurrences;
}
