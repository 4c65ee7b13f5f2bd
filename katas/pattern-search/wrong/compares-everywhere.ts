// TLE: Comparing the phrase afresh at each place takes n × m steps; reuse what has matched.
export function solution(song: string, phrase: string): number {
  let occurrences = 0;
  for (let start = 0; start + phrase.length <= song.length; start++) {
    let matched = 0;
    while (matched < phrase.length && song[start + matched] === phrase[matched]) matched++;
    if (matched === phrase.length) occurrences++;
  }
  return occurrences;
}
