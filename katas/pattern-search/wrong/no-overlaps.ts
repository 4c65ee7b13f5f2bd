// WA: You skip past each occurrence, so you miss those that overlap it.
export function solution(song: string, phrase: string): number {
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
      matched = 0;
    }
  }
  return occurrences;
}
